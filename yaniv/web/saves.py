"""A game as the browser stores it: its record, and enough about it to show in a list."""

import json
from typing import NamedTuple

from yaniv.words import Refusal

VERSION = 1


class Save(NamedTuple):
    """One stored game or scorepad."""

    record: str
    totals: list[tuple[str, int]]  # each player's name and total
    over: bool
    time: float  # milliseconds since 1970


def write_save(save: Save) -> str:
    """The text to store."""
    return json.dumps({"version": VERSION, **save._asdict()})


def read_save(stored: object) -> Save:
    """What was stored, or a `Refusal`.

    >>> read_save('{"version": 2}')
    Traceback (most recent call last):
    yaniv.words.Refusal: It is from a later version of the book.
    """
    try:
        fields = json.loads(stored) if isinstance(stored, str) else None
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {"version": int(version)} if version > VERSION:
            raise Refusal("It is from a later version of the book.")
        case {
            "version": 1,
            "record": str(record),
            "totals": list(totals),
            "over": bool(over),
            "time": int(time) | float(time),
        } if 0 <= time < 1e15 and all(map(_is_total, totals)):
            return Save(record, [(name, total) for name, total in totals], over, time)
    raise Refusal("It is damaged, or a part of it is missing.")


def _is_total(pair: object) -> bool:
    return isinstance(pair, list) and [type(part) for part in pair] == [str, int]
