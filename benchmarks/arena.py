"""How the arena scales with games and workers: `python -m benchmarks.arena`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from yaniv import arena

BOTS = ["greedy", "pairs"]
GAMES = 200
REPEATS = 3


def seconds(games: int, jobs: int) -> float:
    """The time of the quickest of a few runs, the workers' start included."""
    return min(arena(BOTS, games=games, jobs=jobs).seconds for _ in range(REPEATS))


def peak_megabytes() -> float:
    """The most memory that this process has held."""
    if sys.platform == "win32":
        import psutil  # type: ignore[import-untyped]

        return float(psutil.Process().memory_info().peak_wset) / 1e6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def worker_peak(bots: list[str], games: int) -> float:
    """The peak of one new worker that plays all the games and sends their records back."""
    with ProcessPoolExecutor(1, get_context("spawn")) as worker, TemporaryDirectory() as folder:
        arena(bots, games=games, executor=worker, save=Path(folder))
        return worker.submit(peak_megabytes).result()


def main() -> None:
    """Print both tables."""
    few, many, shared = seconds(GAMES, 1), seconds(10 * GAMES, 1), seconds(10 * GAMES, 2)
    print(f"{' v '.join(BOTS)}, best of {REPEATS}")
    print(f"{GAMES:6} games, 1 job   {few:6.2f} s")
    print(f"{10 * GAMES:6} games, 1 job   {many:6.2f} s   {many / few:.1f} times as long")
    print(f"{10 * GAMES:6} games, 2 jobs  {shared:6.2f} s   {many / shared:.2f} times as fast")
    print("\nA worker's peak memory")
    for bots, games in (
        (BOTS, GAMES),
        (BOTS, 10 * GAMES),
        (["counter", "pairs"], 20),
        (["counter", "pairs"], 200),
        (["search", "pairs"], 1),
        (["search", "pairs"], 10),
    ):
        print(f"{games:6} games, {' v '.join(bots):16} {worker_peak(bots, games):5.1f} MB")


if __name__ == "__main__":
    main()
