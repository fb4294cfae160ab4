"""Hints and reviews, which another process works out while the table goes on."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from yaniv.guard.cage import Broken
from yaniv.server.room.ledger import Ledger
from yaniv.server.room.member import Visit
from yaniv.server.thinkers import Thinkers
from yaniv.table.host.actions import hinted
from yaniv.table.host.history import GameReview
from yaniv.table.host.protocol import unclear
from yaniv.words import Phrase


class Coach:
    """A page has one question out at a time. It is dropped when the page asks another, or goes."""

    def __init__(self, ledger: Ledger, thinkers: Thinkers) -> None:
        self.ledger, self.thinkers = ledger, thinkers
        self._tasks: dict[Visit, asyncio.Task[None]] = {}

    def hint(self, visit: Visit) -> None:
        """Begin on a hint, or raise `Refusal`."""
        screen = visit.screen
        if screen.seating is None:
            raise unclear()
        view, table = hinted(screen, screen.seating), self.ledger.room.table
        position, record = table.position, self.ledger.record

        async def work() -> None:
            question = (record, view.seat, bool(view.offer), bool(view.chances))
            hint = await self.thinkers.ask("hint", "hint", *question)
            if table.position == position:
                screen.hint, screen.n = hint, screen.n + 1
                visit.refresh()

        self._begin(visit, work())

    def review(self, visit: Visit) -> None:
        """Turn a page to the review of its seat in a game that is over, and begin on that."""
        if (seat := visit.member.seat) is None or self.ledger.ending is None:
            raise unclear()
        record, game = self.ledger.ending
        shown = visit.screen.showing = GameReview(game, [seat])

        async def work() -> None:
            (review,) = shown.reviews
            for index in range(len(game.logs)):
                if visit.screen.showing is not shown or review.finished:
                    return
                found = await self.thinkers.ask("review", "blunders", record, seat, index)
                review.take_in(index, found)
                visit.refresh()

        self._begin(visit, work())

    def drop(self, visit: Visit) -> None:
        """Stop working for this page."""
        if task := self._tasks.pop(visit, None):
            task.cancel()

    def _begin(self, visit: Visit, work: Coroutine[Any, Any, None]) -> None:
        self.drop(visit)
        self._tasks[visit] = asyncio.create_task(work)
        self._tasks[visit].add_done_callback(lambda task: _report(visit, task))


def _report(visit: Visit, task: "asyncio.Task[None]") -> None:
    try:
        if not task.cancelled():
            task.result()
    except Broken:
        visit.tell(Phrase("The coach could not work that out."))
