"""The moves that a view lists."""

import pytest

from tests.engine.games import card, position
from yaniv import CLASSIC, HOUSE, Call, Stand, Throw, parse_cards
from yaniv.engine.options import LARGE_HAND, throws_from
from yaniv.rules.throws import possible_throws


def test_a_turn_is_any_throw_with_a_draw_or_any_card_on_offer():
    game = position("8h", "2c 2d", moves="1 throws 8h draws 3c")
    throws = map(parse_cards, ["2c", "2d", "2c 2d"])
    turns = [Throw(cards, take) for cards in throws for take in (None, card("8h"))]
    assert game.view(1).legal_moves() == [*turns, Call()]


@pytest.mark.parametrize(
    ("hand", "header", "may"), [("7c", "", True), ("8c", "", False), ("8c", "call-at 8", True)]
)
def test_a_call_is_listed_and_accepted_at_the_tables_own_number(hand, header, may):
    game = position(hand, "Kd", header=header)
    assert (Call() in game.view(0).legal_moves()) is may
    if may:
        game.play(0, Call())


@pytest.mark.parametrize(("hands", "may"), [(("2c", "Kd"), True), (("2c", "Kd", "Kh"), False)])
def test_standing_is_listed_for_two_players_only(hands, may):
    assert (Stand() in position(*hands, moves="1 calls").view(1).legal_moves()) is may


def test_no_cut_in_is_listed_at_a_table_without_them():
    game = position("8h 8s", "8c 8d", header="cut-in no", moves="1 throws 8h 8s draws 2c")
    assert game.view(1).chances == ()


def test_before_the_first_throw_the_rules_are_not_asked_what_is_on_offer():
    view = position("8h", "2c", rules=HOUSE.replace(on_offer=lambda throw: [throw[-1]])).view(0)
    assert (view.offer, view.totals) == ((), (0, 0))


def test_a_large_hand_still_has_all_its_sets_and_runs():
    hand = parse_cards("Ah 2h 3h 5h 5s 5c 7s 8s 10d Jd Qc Kc Jk")
    assert len(hand) > LARGE_HAND
    assert sorted(throws_from(CLASSIC, hand)) == sorted(possible_throws(hand, CLASSIC.may_throw))


def test_up_to_a_large_hand_any_throw_of_ones_own_is_found():
    hand = parse_cards("Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qs")
    odd = parse_cards("Ah Qs")
    assert len(hand) == LARGE_HAND
    assert throws_from(HOUSE.replace(may_throw=lambda cards: cards == odd), hand) == [odd]
