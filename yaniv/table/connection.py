"""One screen's connection to a host: messages go in, and that screen's states come out."""

from collections.abc import Mapping
from typing import Any, Self

from yaniv.engine.game import Game
from yaniv.rules.presets import from_settings
from yaniv.table.host import saves
from yaniv.table.host.actions import halt, receive
from yaniv.table.host.history import Replay
from yaniv.table.host.host import Host
from yaniv.table.host.protocol import ScreenState
from yaniv.table.host.screen import Screen
from yaniv.table.render.memo import Memo
from yaniv.table.render.state import render


class Connection:
    """A screen that has joined the host, or else a new one that is the table's only screen.

    >>> page = Connection(Host(seed=1))
    >>> start = {"n": 0, "do": "start", "form": page.state()["setup"]["form"]}
    >>> page.handle(start)["table"]["status"]
    'Your turn. Select cards to throw, then draw from the stock.'
    >>> page.handle(start)["n"]  # the second half of a double click
    1
    """

    def __init__(self, host: Host, screen: Screen | None = None) -> None:
        self.host, self.screen = host, screen or host.join()
        self._memo = Memo()
        self._rendered: tuple[int, ScreenState] | None = None

    @classmethod
    def from_spec(cls, spec: Mapping[str, Any]) -> Self:
        """The table that a widget's output describes, or that resumes `spec["record"]`.

        Raises `Refusal` if that record cannot be read.
        """
        rules = from_settings(spec["rules"]) if spec.get("rules") else None
        host = Host(rules, puzzle=spec.get("puzzle"), seed=spec.get("seed"))
        saved = {} if spec.get("record") is None else host.load(spec["record"])
        page = cls(host)
        page.screen.choose({"language": spec.get("language", "en")} | saved)
        page.screen.choose(spec.get("options") or {})
        if spec.get("replay") and host.game:
            page.screen.showing = Replay(host.game, 0)
        return page

    @property
    def game(self) -> Game | None:
        """The game at the table, if one has begun."""
        return self.host.game

    def record(self) -> str | None:
        """The saved form of the game. It names hidden cards, so it is not for the page."""
        match = self.host.match
        return saves.write(match, self.screen.options) if match and not self.host.puzzle else None

    def state(self) -> ScreenState:
        """All that this screen shows now."""
        if self._rendered is None or self._rendered[0] != self.host.version:
            try:
                state = render(self.host, self.screen, self._memo)
            except Exception as error:
                halt(self.screen, error)
                self.screen.showing = "stopped"
                state = render(self.host, self.screen, self._memo)
            self._rendered = self.host.version, state
        return self._rendered[1]

    def handle(self, message: object, /) -> ScreenState:
        """Act on a message from the page, and return the new state. It never raises."""
        receive(self.host, self.screen, message)
        return self.state()
