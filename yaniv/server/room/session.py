"""A room that is in memory. Every change goes through here: made, stored, and then shown."""

import logging
import sqlite3
from collections.abc import Callable
from functools import partial

from yaniv.server.room.actions import obey
from yaniv.server.room.clock import Clock
from yaniv.server.room.coach import Coach
from yaniv.server.room.ledger import Ledger
from yaniv.server.room.member import TryAgain, Visit
from yaniv.server.thinkers import Thinkers
from yaniv.table.host.actions import receive
from yaniv.words import Phrase, Refusal

log = logging.getLogger("yaniv.server")


class Session:
    """A change and its storing have no `await` between them, so no page can be sent it sooner.

    If a change cannot be stored, `spoiled` is called, and this session is not to be used again.
    """

    def __init__(self, ledger: Ledger, thinkers: Thinkers, spoiled: Callable[[], object]) -> None:
        self.room, self.ledger = ledger.room, ledger
        self.clock, self.coach = Clock(ledger, thinkers, self.carry_out), Coach(ledger, thinkers)
        self._spoiled: Callable[[], object] | None = spoiled
        self._shown: object = None
        self._free: int | None = None
        self._reported: set[str] = set()

    def hear(self, visit: Visit, message: object) -> None:
        """Act on a page's message."""
        if visit.farewell is None:
            receive(self.room.table, visit.screen, message, partial(self._obey, visit))
            self.settle()
            for each in self.room.visits_of(visit.member):
                each.stale.set()

    def carry_out(self, deed: Callable[[], object]) -> None:
        """Do something that no page has asked for."""
        try:
            with self.room.table.changing():
                deed()
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("A table could not go on")
            for visit in self.room.visits:
                visit.tell(getattr(error, "phrase", Phrase("Something went wrong.")))
        self.settle()

    def leave(self, visit: Visit) -> None:
        """A page has gone."""
        self.coach.drop(visit)
        self.room.leave(visit)
        self.settle()

    def settle(self) -> None:
        """Store what has changed, wake the pages that it shows on, and set the clock."""
        room, match = self.room, self.room.match
        if self._spoiled is None:
            return
        if match and len(match.game.results) >= room.limits.rounds and not match.game.over:
            match.game.last_round = len(match.game.results)
        try:
            self.ledger.keep()
        except sqlite3.Error as error:
            log.error("A table could not be stored: %s", error)
            for visit in room.visits:  # they come back to the table as it was stored
                visit.send_off(TryAgain("The server could not store that, so it did not count."))
            self.clock.stop()
            self._spoiled()
            self._spoiled = None
            return
        while match and match.outranked:
            self._tell(match.outranked.pop())
        self._report_faults()
        shown = (room.table.position, room.revision, match and match.skipping)
        # Who has answered is a secret. The mover alone hears when all have.
        free = match.mover if match and not match.asked() else None
        for visit in room.visits:
            if shown != self._shown or (free != self._free and free == visit.member.seat):
                visit.stale.set()
        self._shown, self._free = shown, free
        self.clock.follow()

    def _obey(self, visit: Visit, message: object) -> None:
        try:
            obey(self.room, self.coach, visit, message)
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("A message could not be heeded")
            raise

    def _tell(self, seat: int) -> None:
        for visit in self.room.visits:
            if visit.member.seat == seat:
                visit.tell(Phrase("Somebody before you in turn laid their cards first."))

    def _report_faults(self) -> None:
        """They may name hidden cards, so they go to whoever runs the server and not to a page."""
        for name, fault in self.room.table.faults.items():
            if name not in self._reported:
                self._reported.add(name)
                log.warning("%s", "\n  ".join(filter(None, fault)))
