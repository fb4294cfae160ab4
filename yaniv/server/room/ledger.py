"""A room as it is stored, and the records that are made of that."""

import json
import re
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple

from yaniv.engine.game import Game
from yaniv.engine.header import RecordError
from yaniv.engine.record import header_text, read_record, round_text
from yaniv.server.room.match import FriendsMatch
from yaniv.server.room.member import Member, Unwelcome
from yaniv.server.room.room import Room
from yaniv.server.store import Store
from yaniv.table.host import saves
from yaniv.table.host.opponents import find_bot

_SEED, _VARIANT = (re.compile(f"^{word} .*\n", re.MULTILINE) for word in ("seed", "variant"))


class Ending(NamedTuple):
    """A game that is over, and its record as players may have it, which is with no seed."""

    record: str
    game: Game


def _ending(record: str, game: Game) -> Ending:
    """If the book's functions give the same game as the host's own, the record names none of those.

    It can then be opened anywhere, and the coach can judge it.
    """
    record = _SEED.sub("", record)
    if _VARIANT.search(record):
        with suppress(RecordError):
            plain = read_record(text := _VARIANT.sub("", record))
            if (plain.results, plain.winners) == (game.results, game.winners):
                return Ending(text, plain)
    return Ending(record, game)


class Ledger:
    """Keeps the store in step with a room. A move rewrites only its own round."""

    def __init__(self, room: Room, store: Store) -> None:
        self.room, self.store = room, store
        self._about = self._header = self._note = ""
        self._rounds: list[str] = []
        self._match: FriendsMatch | None = None
        self._position: object = None
        self._described: object = None
        self._ending: Ending | None = None

    @property
    def record(self) -> str:
        """The game as it is stored. It names every card, and the seed."""
        return "".join([self._header, *self._rounds, self._note])

    @property
    def ending(self) -> Ending | None:
        """The game, if it is over."""
        if self._ending is None and self._match and self._match.game.over:
            self._ending = _ending("".join([self._header, *self._rounds]), self._match.game)
        return self._ending

    @property
    def shared(self) -> str:
        """The record of the latest game that was played to its end, if there is one."""
        return self.ending.record if self.ending else self.room.finished

    def keep(self) -> None:
        """Store whatever has changed."""
        room, match, position = self.room, self.room.match, self.room.table.position
        if match is not self._match:
            room.finished = self.shared
            self._match, self._rounds, self._ending = match, [], None
        first = len(self._rounds)
        if match and position != self._position:
            first = max(first - 1, 0)
            self._rounds[first:] = [
                round_text(match.game, index) for index in range(first, len(match.game.logs))
            ]
            self._note = saves.note(match, {})
        stage = match and (match.game, len(match.game.results), len(self._rounds), self._note)
        about = None
        if (room.revision, stage) != self._described:
            about = self._describe()
        if about not in (None, self._about) or position != self._position:
            self.store.write(room.key, about, first, self._rounds[first:])
        self._about, self._position = about or self._about, position
        self._described = (room.revision, stage)

    def restore(self, stored: str, rounds: list[str]) -> None:
        """Fill a new room with what was stored, or refuse if it would not be the same game."""
        room, about, setup = self.room, json.loads(stored), self.room.table.setup
        room.members = [Member(**member) for member in about["members"]]
        room.bots = [kind for kind in about["bots"] if find_bot(kind, room.table.own)]
        room.finished = about["finished"]
        if about["form"]["preset"] in setup.presets:
            room.form = about["form"]
        self._header, self._rounds, self._note = about["header"], rounds, about["note"]
        if rounds:
            try:
                room.table.load(self.record)
            except RecordError:
                raise _other_rules() from None
            self._match = room.match
            if self._match is None or list(self._match.game.totals) != about["totals"]:
                raise _other_rules()
        self._about, self._position = stored, room.table.position
        room.changed()

    def _describe(self) -> str:
        room, game = self.room, self.room.table.game
        self._header = header_text(game) if game else ""
        about = {
            "members": [asdict(member) for member in room.members],
            "bots": room.bots,
            "form": room.form,
            "header": self._header,
            "note": self._note,
            "totals": game.totals if game else [],
            "finished": room.finished,
        }
        return json.dumps(about)


def _other_rules() -> Unwelcome:
    return Unwelcome(
        "This game was begun with other rules than the server has now. "
        "It goes on when the server is started with those."
    )
