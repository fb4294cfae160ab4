"""How a set of rules differs from its preset."""

from functools import wraps

from yaniv import CLASSIC, HOUSE
from yaniv.rules.presets import own_functions, preset_of


def test_rules_under_a_name_of_their_own_began_as_the_house_rules():
    assert preset_of(HOUSE.replace(name="ours")) is HOUSE
    assert preset_of(CLASSIC.replace(limit=50)) is CLASSIC


def test_a_wrapped_function_is_still_the_presets():
    wrapper = wraps(CLASSIC.card_value)(lambda card: CLASSIC.card_value(card))
    assert own_functions(CLASSIC.replace(card_value=wrapper)) == []
    assert own_functions(HOUSE.replace(card_value=wrapper)) == ["card_value"]
