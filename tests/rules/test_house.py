"""The house rules at their edges. Each function's doctest has its plain examples."""

from collections import Counter
from random import Random

import pytest

from yaniv import HOUSE, parse_cards
from yaniv.engine.showdown import score_round
from yaniv.rules import calling, cards, deck, out_of_turn, scoring, throws


def test_every_card_has_its_value():
    values = [cards.card_value(cards.Card(rank, "s")) for rank in cards.RANKS]
    assert values == [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def test_a_deck_holds_each_card_once_and_each_reads_back():
    pack = deck.new_deck()
    assert len(set(pack)) == 52
    assert [cards.parse_card(repr(card)) for card in pack] == pack


@pytest.mark.parametrize("text", ["", "h", "8", "8x", "11h", "h8"])
def test_what_is_no_card_is_named(text):
    with pytest.raises(ValueError, match=f"^'{text}' is not a card"):
        cards.parse_card(text)


def test_a_joker_is_sorted_before_an_ace():
    assert sorted(parse_cards("2c Ac Jk"), key=cards.card_order) == list(parse_cards("Jk Ac 2c"))


@pytest.mark.parametrize(
    ("players", "hand_size", "deck_size", "decks"),
    [(6, 7, 52, 1), (43, 1, 52, 2), (13, 7, 52, 2), (14, 7, 52, 3), (44, 1, 54, 1)],
)
def test_ten_cards_are_left_after_the_deal(players, hand_size, deck_size, decks):
    assert deck.decks_needed(players, hand_size, deck_size) == decks


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng = Random(1)
    orders = Counter(tuple(deck.shuffled(parse_cards("Ac 2c 3c"), rng)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize(
    ("throw", "allowed"),
    [("Kd", True), ("8h 8h 8s 8c 8d", True), ("", False), ("4h 5h 6h", False), ("8h 8s 9s", False)],
)
def test_a_throw_is_one_rank(throw, allowed):
    assert throws.may_throw(parse_cards(throw)) is allowed


@pytest.mark.parametrize(
    ("pile", "laid", "cut_in"),
    [
        ("8h", "8s 8c 8d", True),
        ("8h 8s 8c", "8d", True),
        ("8h 8s 8c", "8d 8h", True),
        ("8h 8s 8c 8d", "8h", False),
        ("8h Kd 8s", "8c 8d", False),
        ("8h 8s", "8c 9d", False),
        ("8h 8s 8c", "", False),
        ("", "8h 8s 8c 8d", False),
    ],
)
def test_a_cut_in_takes_the_stretch_from_under_four_to_four(pile, laid, cut_in):
    assert out_of_turn.completes_four(parse_cards(pile), parse_cards(laid)) is cut_in


@pytest.mark.parametrize(("throw", "slap"), [("8h", True), ("6h 7h 8h", False), ("", False)])
def test_a_slap_down_goes_on_a_single_card_or_a_set(throw, slap):
    assert out_of_turn.may_slap(parse_cards(throw), cards.Card("8", "d")) is slap


@pytest.mark.parametrize(
    ("values", "caller", "opener"), [([4, 4, 4], 0, 1), ([4, 4, 4], 2, 0), ([4, 4, 9, 4], 1, 3)]
)
def test_of_equal_hands_the_first_after_the_caller_opens(values, caller, opener):
    assert calling.next_opener(values, caller) == opener


@pytest.mark.parametrize(
    ("hands", "points"),
    [
        (["2c", "3c", "Kc"], (0, 3, 10)),
        (["5c", "9c", "2c"], (20, 9, 2)),
        (["Ac Ad Ah", "2c"], (-10, 2)),
        (["Ac", "Ad"], (20, -10)),
        (["Ac", ""], (20, 0)),
        (["", "2c Ac"], (0, 2)),
    ],
)
def test_points(hands, points):
    shown = [parse_cards(hand) for hand in hands]
    assert score_round(HOUSE, shown, 0, [0] * len(hands)).points == points


def test_with_the_bonus_off_aces_score_what_they_are_worth():
    assert scoring.hand_points(parse_cards("As Ah"), 2, ace_bonus=0) == 2


@pytest.mark.parametrize(
    ("total", "points", "new"),
    [(60, -10, 25), (49, 1, 25), (80, 20, 50), (100, 0, 100), (0, -10, -10)],
)
def test_halving(total, points, new):
    assert scoring.new_total(total, points) == new


def test_an_odd_total_is_halved_downward():
    assert scoring.new_total(70, 5, halve_at=(75,)) == 37


def test_a_round_is_scored_with_the_tables_own_numbers():
    rules = HOUSE.replace(ace_bonus=4, penalty=30, halve_at=(30,))
    aces, two = parse_cards("As"), parse_cards("2c")
    assert score_round(rules, [two, aces], 0, [0, 0]).totals == (15, -4)
    assert score_round(rules, [aces, two], 0, [0, 48]).totals == (-4, 50)


def test_the_defaults_are_seven_cards_from_fifty_two():
    assert [len(hand) for hand in deck.deal(deck.new_deck(), 2)] == [7, 7]
    assert deck.decks_needed(43, hand_size=1) == 2


def test_a_selection_is_in_the_order_of_a_tidy_hand():
    assert throws.selections(parse_cards("10c 9c"))[-1] == parse_cards("9c 10c")


def test_a_card_draws_itself():
    assert "8 of hearts" in cards.Card("8", "h")._repr_svg_()
