"""Sharing an arena run out: in this process, among worker processes, or on any executor.

Results come back in the games' order and only a few batches are out at once, so neither the
outcome nor the memory in use depends on how long the run is or who plays it.
"""

import os
import sys
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from yaniv.bots.arena_match import Batch, Match

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

BATCH_SECONDS = 0.2
LARGEST_BATCH = 50
Batches = Generator[Batch, None, None]
Waiting = deque["Future[Batch]"]


def batches(match: Match, games: int, jobs: int, executor: "Executor | None") -> Batches:
    """Play the games, and give the results batch by batch."""
    waiting: Waiting = deque()
    if executor is not None:
        try:
            yield from _on(executor, _for(executor, match), games, max(jobs, 16), waiting)
        finally:
            for future in waiting:
                future.cancel()
    elif min(jobs, games) == 1 or sys.platform == "emscripten":  # a browser has no processes
        for index in range(games):
            yield match.play(range(index, index + 1))
    else:
        parcel, jobs = _pack(match), min(jobs, games)
        with _processes(jobs) as pool:
            yield from _on(pool, parcel, games, jobs, waiting)


def _on(
    executor: "Executor", work: "Match | Parcel", games: int, workers: int, waiting: Waiting
) -> Batches:
    sent, size = 0, 1
    while waiting or sent < games:
        while sent < games and len(waiting) < 4 * workers:
            # Batches shrink towards the end, so that the workers finish together.
            count = max(1, min(size, (games - sent) // (2 * workers)))
            waiting.append(executor.submit(work.play, range(sent, sent + count)))
            sent += count
        batch = waiting.popleft().result()
        pace = batch.tally.games / max(batch.seconds, 1e-6)
        size = min(int(pace * BATCH_SECONDS), LARGEST_BATCH)
        yield batch


@dataclass(frozen=True)
class Parcel:
    """A match, pickled. It is opened inside the task, where a failure cannot kill the worker."""

    data: bytes

    def play(self, indices: range) -> Batch:
        """As `Match.play`."""
        import pickle

        try:
            match: Match = pickle.loads(self.data)
        except Exception as error:
            raise RuntimeError(
                f"A worker could not load the bots or the rules: {error}. Put them in a module "
                "that it can import, or install cloudpickle, or run in one process."
            ) from error
        return match.play(indices)


def _pack(match: Match) -> Parcel:
    """Pickle a match. cloudpickle, if it is there, also copes with a notebook's functions."""
    try:
        from cloudpickle import dumps  # type: ignore[import-untyped]

        advice = "Run in one process, with jobs=1."
    except ImportError:
        from pickle import dumps

        advice = "Install cloudpickle, or run in one process, with jobs=1."
    try:
        return Parcel(dumps(match))
    except Exception as error:
        raise ValueError(
            f"The bots or the rules cannot be sent to another process: {error}. {advice}"
        ) from None


def _for(executor: "Executor", match: Match) -> Match | Parcel:
    """The match in the form that this executor can take."""
    from concurrent.futures import ThreadPoolExecutor

    if isinstance(executor, ThreadPoolExecutor):
        return match
    try:
        return _pack(match)
    except ValueError:
        from concurrent.futures import ProcessPoolExecutor

        if isinstance(executor, ProcessPoolExecutor):
            raise
        return match  # it may need no pickles, or have a way of its own


@contextmanager
def _processes(jobs: int) -> Iterator["Executor"]:
    """A pool whose workers end with the run, even in the middle of a game."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    most = 61 if sys.platform == "win32" else jobs  # Windows cannot wait for more
    pool = ProcessPoolExecutor(min(jobs, most), initializer=_start_worker)
    try:
        yield pool
    except BaseException as error:
        # There is no public way to do this before Python 3.14. Closing the pipe keeps the pool
        # from waiting for the rest of a result that a worker was in the middle of sending.
        for process in list(pool._processes.values()):
            process.terminate()
        pool._result_queue._writer.close()  # type: ignore[attr-defined]
        if isinstance(error, BrokenExecutor):
            raise RuntimeError(
                "A worker process died. In a script, call the arena under "
                '`if __name__ == "__main__":`. To see a bot crash, run it with jobs=1.'
            ) from error
        raise
    finally:
        pool.shutdown()


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    import multiprocessing
    import signal
    import threading

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=follow_parent, daemon=True).start()
