"""A match as a record and back. What only the table cares about goes in a comment at the end."""

import base64
import re
from typing import NamedTuple

from yaniv.engine.game import Game
from yaniv.engine.header import RecordError
from yaniv.engine.record import read_record, write_record
from yaniv.rules.house import Rules
from yaniv.rules.presets import own_functions
from yaniv.table.host.match import Match
from yaniv.table.host.protocol import unclear
from yaniv.table.host.screen import OPTIONS
from yaniv.table.host.seen_draws import Pins

_NOTE = re.compile(r"^# table 1: (.*)$", re.MULTILINE)


class Saved(NamedTuple):
    """A game, and what the table had noted about it."""

    game: Game
    options: dict[str, str]
    pins: Pins


def write(match: Match, options: dict[str, str]) -> str:
    """The match as a `.yaniv` file."""
    return write_record(match.game) + note(match, options)


def note(match: Match, options: dict[str, str]) -> str:
    """The comment that follows the record."""
    notes = [f"{key}={value}" for key, value in options.items()]
    notes += [f"{turn}={card}" for turn, card in sorted(match.pins.items())]
    return f"\n# table 1: {' '.join(notes)}\n"


def read(record: str | bytes, rules: Rules) -> Saved:
    """Read a record. If it was played with functions of the reader's own, `rules` has them."""
    try:
        game = read_record(record)
    except RecordError as error:
        if not own_functions(rules) or "names" not in error.reason.details:
            raise
        game = read_record(record, rules)
    found = _NOTE.search(record if isinstance(record, str) else record.decode("latin-1"))
    pairs = [word.partition("=")[::2] for word in found[1].split()] if found else []
    options = {key: value for key, value in pairs if value in OPTIONS.get(key, ())}
    pins = {int(turn): card for turn, card in pairs if re.fullmatch("[0-9]{1,9}", turn)}
    return Saved(game, options, pins)


def uploaded(data: str) -> bytes:
    """The bytes of a file that the page sent. Only Python knows how to tell their encoding."""
    try:
        return base64.b64decode(data, validate=True)
    except ValueError:
        raise unclear() from None
