"""What an exercise is made of: cases, a solution, hints and the likely mistakes."""

import linecache
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from textwrap import dedent
from typing import Any

from yaniv.engine import moves
from yaniv.engine.game import Game
from yaniv.rules import calling, cards, classic, deck, house, out_of_turn, scoring, throws
from yaniv.rules.cards import Card, parse_card, parse_cards

LESS_THAN = (
    "It goes wrong exactly at the border. `<` and `>` leave the number itself out; "
    "`<=` and `>=` count it in."
)
ACE_AS_ONE = (
    "It counts an ace as 1. At this table an ace is worth 0. "
    "If you changed `card_value` further up, change it back and run that cell again."
)
TEN_WITH_JACK = (
    "It treats a 10 and a jack as alike. They are worth the same, but they are different ranks: "
    "compare `card.rank`, not the cards' values."
)


def hand(text: str) -> list[Card]:
    """Cards for a case. They come as a list, so that a function which changes it is found out."""
    return list(parse_cards(text))


def card(text: str) -> Card:
    """One card for a case."""
    return parse_card(text)


def same_value(got: Any, right: Any) -> bool:
    """Are these equal, if a list counts the same as a tuple?

    >>> same_value([(1, 2)], ([1, 2],)), same_value([1, 2], [2, 1])
    (True, False)
    """
    if isinstance(right, list | tuple) and isinstance(got, list | tuple):
        if isinstance(right, Card) and not hasattr(got, "rank"):
            return False
        return len(got) == len(right) and all(map(same_value, got, right))
    if isinstance(right, Mapping) and isinstance(got, Mapping):
        return got.keys() == right.keys() and all(same_value(got[k], right[k]) for k in right)
    return bool(got == right)


def any_order(got: Any, right: Any) -> bool:
    """Do these hold the same things, in whatever order?

    >>> any_order([2, 1], (1, 2)), any_order([1, 1], [1, 2])
    (True, False)
    """
    collections = (list, tuple, set, frozenset)
    if not isinstance(got, collections) or not isinstance(right, collections):
        return same_value(got, right)
    missing = list(right)
    for item in got:
        places = [place for place, other in enumerate(missing) if same_value(item, other)]
        if not places:
            return False
        del missing[places[0]]
    return not missing


class Report(str):
    """A probe's account of what happened. It is shown as words, and not as the answer's result."""


class Case:
    """One try of the reader's code. The arguments go by position; their names label the drawing.

    A `label` is shown in place of the call.
    """

    def __init__(self, label: str = "", /, **arguments: Any) -> None:
        self.label = label
        self.arguments = arguments


@dataclass(frozen=True)
class Mistake:
    """A likely wrong answer. Code that behaves as `code` does on every case gets the `message`.

    So does code whose first wrong result satisfies `when(got, right)`.
    """

    message: str
    code: str
    when: Callable[[Any, Any], bool] | None = None


@dataclass(frozen=True)
class Exercise:
    """Something for the reader to define, and all that is needed to check it.

    Attributes:
        name: What the reader defines.
        cases: What it is tried on, simplest first. The right results come from `solution`.
        solution: Source code, as are `also_right`, `starter` and each mistake's `code`.
        hints: Shown one at a time.
        mistakes: The likely ones, each with its own message.
        also_right: Correct answers written in other ways, for the tests.
        praise: Shown on success.
        starter: The untouched cell's code, needed only if it has no `...` in it.
        at_table: Marks the exercise that changes a rule. It gives something about the closing
            table's game that differs once the exercise is solved.
        same: Says whether a result counts as the right one.
        judge: In place of `same`, when many results are right. It gets the result and the case's
            arguments, and returns what is wrong, or None.
        probe: How to try an answer that is not a function to be called. It gets the answer and
            the case's arguments, and returns the result, or a `Report`.
        changes_arguments: The answer is meant to change what it is given.
        patience: Multiplies the time after which a loop counts as endless.
    """

    name: str
    cases: Sequence[Case]
    solution: str
    hints: Sequence[str]
    mistakes: Sequence[Mistake] = ()
    also_right: Sequence[str] = ()
    praise: str = ""
    starter: str = ""
    at_table: Callable[[Game], object] | None = None
    same: Callable[[Any, Any], bool] = same_value
    judge: Callable[..., str | None] | None = None
    probe: Callable[..., Any] | None = None
    changes_arguments: bool = False
    patience: float = 1


def tidy(code: str) -> str:
    """Code from an indented string, as it would stand in a cell."""
    return dedent(code).strip()


def define(name: str, code: str, given: Mapping[str, Any]) -> Any:
    """Run a lesson's own `code` as if it were a cell, and return what it calls `name`."""
    namespace: dict[str, Any] = {}
    for module in (cards, deck, throws, out_of_turn, calling, scoring, house, classic, moves):
        namespace.update((k, v) for k, v in vars(module).items() if not k.startswith("_"))
    namespace.update(given, __name__="__main__")
    source = tidy(code) + "\n"
    filename = f"<lesson {hash(source):x}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    exec(compile(source, filename, "exec"), namespace)
    return namespace[name]
