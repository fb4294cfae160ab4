"""The classic preset: runs, jokers and Asaf."""

from itertools import combinations_with_replacement

import pytest

from yaniv import CLASSIC, Card, parse_cards
from yaniv.rules.cards import JOKER, RANKS


@pytest.mark.parametrize(
    ("named", "laid", "offer"),
    [
        ("Jk Jk", "Jk Jk", "Jk Jk"),
        ("Jk Jk Jk", "Jk Jk Jk", "Jk Jk Jk"),
        ("8s 8h 8c", "8s 8h 8c", "8s 8h 8c"),
        ("3h Ah 2h", "Ah 2h 3h", "Ah 3h"),
        ("Jk 5h 6h", "Jk 5h 6h", "Jk 6h"),
        ("6h 5h Jk", "5h 6h Jk", "5h Jk"),
        ("Jk Ah 2h", "Ah 2h Jk", "Ah Jk"),
        ("Qh Kh Jk", "Jk Qh Kh", "Jk Kh"),
        ("Qh Jh Jk Jk", "Jk Jh Qh Jk", "Jk Jk"),
        ("7h Jk Jk 4h", "4h Jk Jk 7h", "4h 7h"),
        ("Kh Jk Jk", "Jk Jk Kh", "Jk Kh"),
    ],
)
def test_how_a_throw_lies_and_what_is_on_offer(named, laid, offer):
    assert CLASSIC.may_throw(parse_cards(named))
    assert CLASSIC.lay_out(parse_cards(named)) == parse_cards(laid)
    assert CLASSIC.on_offer(parse_cards(laid)) == parse_cards(offer)


@pytest.mark.parametrize(
    "throw", ["", "4h 5h", "8h Jk", "8h 8s Jk", "Qh Kh Ah", "4h 5s 6h", "4h 5h 5h", "4h 7h Jk"]
)
def test_what_is_no_throw(throw):
    assert not CLASSIC.may_throw(parse_cards(throw))


def test_a_run_is_any_cards_of_a_suit_whose_gaps_the_jokers_fill():
    hearts = [Card(rank, "h") for rank in RANKS]
    for size in (3, 4):
        for throw in combinations_with_replacement([*hearts, JOKER], size):
            places = [RANKS.index(card.rank) for card in throw if card != JOKER]
            is_set = len(set(throw)) == 1
            is_run = len(set(places)) == len(places) > 0 and max(places) - min(places) < size
            assert CLASSIC.may_throw(throw[::-1]) == (is_set or is_run), throw


def test_a_run_has_thirteen_cards_at_most():
    hearts = tuple(Card(rank, "h") for rank in RANKS)
    assert CLASSIC.may_throw(hearts[::-1])
    assert not CLASSIC.may_throw((*hearts, JOKER))


def test_the_settings():
    assert (CLASSIC.hand_size, CLASSIC.call_at, CLASSIC.penalty) == (5, 7, 30)
    assert (CLASSIC.ace_bonus, CLASSIC.halve_at, CLASSIC.limit) == (0, (100, 200), 200)
    assert CLASSIC.turn_up and CLASSIC.slap_down
    assert not CLASSIC.cut_in and not CLASSIC.last_lap
