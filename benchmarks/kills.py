"""Kill a busy server at random moments, and see that nothing that a seat was shown is lost."""

import argparse
import asyncio
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from aiohttp import ClientError, ClientSession

from tools.guest import Guest, Refused, Running, State, plain_move, running

GAP = 0.04  # seconds between a guest's messages, to stay within the server's rate
Seats = list[list[Guest]]  # by table


async def seat(web: ClientSession, server: Running) -> list[Guest]:
    """Three people and a bot, in a game that will not end."""
    host = await Guest.enter(web, server.page, "new", key=server.key, name="Ann")
    guests = [await Guest.enter(web, server.page, "join", table=host.table, name=n) for n in "BC"]
    await host.start(["casual"], limit="100000")
    return [host, *guests]


async def play(guest: Guest) -> None:
    """Play until the server is gone."""
    with suppress(Refused, ClientError, ConnectionError):
        while True:
            await guest.send(**plain_move(await guest.until(plain_move)))
            await asyncio.sleep(GAP)


def check(shown: State, now: State) -> None:
    """Raise `AssertionError` unless the table is as last shown, or has gone on from there."""
    told = dict(now["log"])
    assert now["position"] >= shown["position"], "A move is lost."
    assert shown["log"][-1][0] in told, "The latest move is lost."
    assert all(told.get(key, line) == line for key, line in shown["log"]), "A move has changed."
    if now["position"] == shown["position"]:
        for key in ("hand", "throw", "beneath", "stock", "scores", "showdown"):
            assert now[key] == shown[key], f"The {key} has changed."


async def one_life(server: Running, before: Seats, tables: int, seconds: float | None) -> Seats:
    """Come back and check, play for so long, and kill the server."""
    async with ClientSession() as web:
        seats = [await seat(web, server) for _ in range(tables - len(before))]
        for table in before:
            seats.append([])
            for old in table:
                new = await Guest.enter(
                    web, server.page, "return", table=old.table, token=old.token
                )
                check(old.state["table"], new.state["table"])
                seats[-1].append(new)
        if seconds is not None:
            for guest in (guest for table in seats for guest in table):
                await guest.until(lambda state: state["screen"] == "table")
            playing = asyncio.gather(*(play(guest) for table in seats for guest in table))
            await asyncio.sleep(seconds)
            server.process.kill()
            await playing
    return seats


def survive(data: Path, kills: int, tables: int, rng: Random) -> Seats:
    """The guests, after the last of the kills."""
    seats: Seats = []
    for seconds in [*(rng.uniform(0.05, 3) for _ in range(kills)), None]:
        with running(data) as server:
            seats = asyncio.run(one_life(server, seats, tables, seconds))
    return seats


def main() -> None:
    """It ends with an error at the first thing that is lost."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=10)
    args = parser.parse_args()
    with TemporaryDirectory() as data:
        seats = survive(Path(data), args.kills, args.tables, Random())
    rounds = sum(table[0].state["table"]["position"][0] for table in seats)
    returns = args.kills * sum(map(len, seats))
    print(
        f"{args.kills} kills in {rounds} rounds. All {returns} returns found what was last shown."
    )


if __name__ == "__main__":
    main()
