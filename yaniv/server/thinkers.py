"""Ask the processes that think, so that the server itself never waits for a bot."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

from yaniv.guard.cage import Cage
from yaniv.server.offer import Source
from yaniv.server.thinker import packed, unpacked

Lane = Literal["own", "quick", "hard", "hint", "review"]
# The most processes of each lane, and the processor's seconds for one question. A process starts
# when those of its lane are all busy, so one kind of slow work never keeps another waiting.
LANES: dict[Lane, tuple[int, float]] = {
    "own": (8, 12),
    "quick": (2, 12),
    "hard": (2, 12),
    "hint": (2, 12),
    "review": (2, 120),
}
SECONDS_TO_LEARN = 30


class Thinkers:
    """A thread waits for each process, and asks it one question at a time."""

    def __init__(self, source: Source) -> None:
        self._source = packed(source)
        self._lanes = {lane: ThreadPoolExecutor(most) for lane, (most, _) in LANES.items()}
        self._cages: dict[int, Cage] = {}

    async def ask(self, lane: Lane, method: str, *arguments: object) -> Any:
        """What this method of `Thinker` gives. Raises `Broken` if its process had to be ended."""
        question = (method, arguments, LANES[lane][1])
        return await asyncio.wrap_future(self._lanes[lane].submit(self._ask, *question))

    def close(self) -> None:
        """End the processes, whatever they are doing."""
        for lane in self._lanes.values():
            lane.shutdown(wait=False, cancel_futures=True)
        for cage in list(self._cages.values()):
            cage.interrupt()
        for lane in self._lanes.values():
            lane.shutdown()
        for cage in self._cages.values():
            cage.close()

    def _ask(self, method: str, arguments: tuple[object, ...], seconds: float) -> Any:
        cage = self._cages.setdefault(threading.get_ident(), Cage("yaniv.server.thinker:Thinker"))
        if not cage.running:
            cage.ask("learn", self._source, seconds=SECONDS_TO_LEARN)
        return unpacked(cage.ask(method, *arguments, seconds=seconds))
