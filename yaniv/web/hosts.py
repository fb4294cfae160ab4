"""The table and the scorepad, behind the few questions that the site asks of both."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from yaniv.engine.game import Game
from yaniv.web.saves import Save

if TYPE_CHECKING:
    from yaniv.table import host, scorepad


class LiveTable:
    """A table on a page."""

    def __init__(self, spec: Mapping[str, Any]) -> None:
        from yaniv.table.host import Host

        self.host: host.Host = Host.from_spec(spec)

    @property
    def game(self) -> Game | None:
        """The game that a link could share."""
        return self.host.game

    def handle(self, message: object) -> bool:
        """Pass a message on. Has another game taken the place of the one before?

        Going back to an earlier round counts as another, so that what came after it is kept.
        """
        old = self.game
        rounds, over = (len(old.logs), old.over) if old else (0, False)
        self.host.handle(message)
        new = self.game
        if old is None or new is None or new is old:
            return new is not old
        return over or len(new.logs) < rounds or _origin(new) != _origin(old)

    def save(self, now: float) -> Save | None:
        """The game as it would be stored."""
        record, game = self.host.record(), self.game
        if record is None or game is None:
            return None
        return Save(record, list(zip(game.players, game.totals, strict=True)), game.over, now)


class LivePad:
    """A scorepad on a page."""

    game = None

    def __init__(self, spec: Mapping[str, Any]) -> None:
        from yaniv.table.scorepad import Host

        self.host: scorepad.Host = Host.from_spec(spec)

    def handle(self, message: object) -> bool:
        """Pass a message on. Has another pad taken the place of the one before?"""
        old = self.host.pad
        did = self.host.handle(message)["did"]
        return self.host.pad is not old and did in ("start", "load")

    def save(self, now: float) -> Save | None:
        """The pad as it would be stored."""
        record, pad = self.host.record(), self.host.pad
        if record is None or pad is None:
            return None
        return Save(record, list(zip(pad.players, pad.totals, strict=True)), pad.over, now)


def start_host(kind: str, spec: Mapping[str, Any]) -> LiveTable | LivePad:
    """The host of this kind, or a `Refusal` if the spec's record cannot be read."""
    return LivePad(spec) if kind == "scorepad" else LiveTable(spec)


def _origin(game: Game) -> object:
    return game.players, game.seed, game.logs[0].hands
