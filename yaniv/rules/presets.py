"""The presets by name, and how a set of rules differs from its preset."""

from dataclasses import fields

from yaniv.rules.classic import CLASSIC
from yaniv.rules.house import HOUSE, Rules
from yaniv.rules.settings import Settings

PRESETS = {"house": HOUSE, "classic": CLASSIC}
SETTINGS = tuple(field.name for field in fields(Settings))
FUNCTIONS = tuple(field.name for field in fields(Rules) if field.name not in SETTINGS)


def preset_of(rules: Rules) -> Rules:
    """The preset that these rules began as. Rules under a name of their own began as `house`."""
    return PRESETS.get(rules.name, HOUSE)


def own_functions(rules: Rules) -> list[str]:
    """The names of the rule functions that are not the preset's. A wrapper counts as what it wraps.

    >>> own_functions(HOUSE.replace(limit=50, card_value=lambda card: 1))
    ['card_value']
    """
    preset = preset_of(rules)
    functions = {name: getattr(rules, name) for name in FUNCTIONS}
    return [
        name
        for name, function in functions.items()
        if getattr(preset, name) not in (function, getattr(function, "__wrapped__", None))
    ]
