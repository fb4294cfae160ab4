"""Settings that make no sense are refused when they are made."""

import pytest

from yaniv import HOUSE
from yaniv.rules.limits import BadSetup


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"limit": -1}, "limit has to be a whole number, 0 or more, not -1."),
        ({"limit": "100"}, "limit has to be a whole number, 0 or more, not '100'."),
        ({"limit": 10**30}, "limit is too large: a number may have at most 30 digits."),
        ({"hand_size": True}, "hand_size has to be a whole number, 1 or more, not True."),
        ({"decks": 0}, "decks has to be a whole number, 1 or more, not 0."),
        ({"decks": 31}, "That takes 31 decks, and a game may use at most 30."),
        ({"cut_in": "no"}, "cut_in has to be True or False."),
        ({"halve_at": 50}, "halve_at has to be a tuple of totals, such as (50, 100)."),
        ({"halve_at": (50, 0)}, "halve_at has to be a whole number, 1 or more, not 0."),
        ({"halve_at": tuple(range(1, 1002))}, "A game can halve at 1000 totals at most."),
        (
            {"card_value": 1},
            "card_value has to be a function. Pass its name, with no brackets after it.",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_setting_is_named(change, reason):
    with pytest.raises(BadSetup) as error:
        HOUSE.replace(**change)
    assert str(error.value) == reason


def test_the_least_and_the_most_are_allowed():
    rules = HOUSE.replace(hand_size=1, decks=30, call_at=0, halve_at=tuple(range(1, 1001)))
    assert (rules.decks, len(rules.halve_at), HOUSE.decks) == (30, 1000, None)
