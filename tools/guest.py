"""A scripted guest and a server in a process of its own, for the tests and the benchmarks."""

import asyncio
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType

from tools.site.common import ROOT

PATIENCE = 180  # seconds
State = dict[str, Any]


class Running(NamedTuple):
    """A server, and all that it printed as it started."""

    process: "subprocess.Popen[str]"
    page: str
    key: str
    printed: str


@contextmanager
def running(
    data: Path, *arguments: object, port: int = 0, host: str = "127.0.0.1", **options: Any
) -> Iterator[Running]:
    """`yaniv serve`, which is stopped at the end unless it has been killed."""
    words = ["serve", "--host", host, "--port", port, "--data", data, *arguments]
    command = [
        *options.pop("within", ()),
        sys.executable,
        "-Xutf8",
        "-m",
        "yaniv",
        *map(str, words),
    ]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", **options
    ) as process:
        try:
            assert process.stdout
            printed = ""
            while "Ctrl-C" not in printed and (line := process.stdout.readline()):
                printed += line
            if not (link := re.search(r"(http\S+)#host=(\S+)", printed)):
                raise RuntimeError(f"The server did not start: {printed}")
            yield Running(process, link[1], link[2], printed)
        finally:
            process.terminate()
            process.communicate()


class Refused(Exception):
    """The server has closed the socket, with this reason."""


class Guest:
    """What a page does, without the page. `heard` is called with the text of each frame."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self.state: State = {}
        self.table = self.token = ""
        self.closed: str | None = None
        self.heard: Callable[[str], object] = lambda text: None
        self._ids, self._answered = count(), ""
        self._news = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def enter(cls, web: ClientSession, page: str, do: str, **hello: str) -> Self:
        """Say hello, and wait for the first state."""
        guest = cls(await web.ws_connect(f"{page}socket"))
        await guest.socket.send_json({"do": do, "language": "en", **hello})
        await guest.until(bool)
        return guest

    async def until(self, wanted: Callable[[State], object]) -> State:
        """Wait for such a state. Raises `Refused` if the socket closes first."""
        async with asyncio.timeout(PATIENCE):
            while not wanted(self.state):
                if self.closed is not None:
                    raise Refused(self.closed)
                self._news.clear()
                await self._news.wait()
        return self.state

    async def send(self, do: str, **details: object) -> State:
        """Send a message, and wait for its answer."""
        name = str(next(self._ids))
        await self.socket.send_json({"do": do, "n": self.state["n"], "id": name, **details})
        return await self.until(lambda _: self._answered == name)

    async def start(self, bots: list[str], preset: str = "", **settings: object) -> State:
        """As the host: begin a game with these bots, and with no pause before their moves."""
        await self.send("options", options={"pace": "instant"})
        setup = (await self.send("bots", bots=bots))["setup"]
        preset = preset or setup["form"]["preset"]
        form = {"preset": preset, "settings": setup["presets"][preset]["settings"] | settings}
        return await self.send("start", form=form)

    async def play(self) -> None:
        """Make plain moves until the game is over."""
        while not (state := await self.until(lambda s: s["over"] or plain_move(s)))["over"]:
            await self.send(**plain_move(state))

    async def leave(self) -> None:
        """Close the socket."""
        await self.socket.close()
        await self._listening

    async def _listen(self) -> None:
        why = ""
        async for message in self.socket:
            if message.type is WSMsgType.TEXT:
                frame = json.loads(message.data)
                why = frame.get("refused", {}).get("why", why)
                self._take_in(frame)
                self.heard(message.data)
                self._news.set()
        self.closed = why or f"closed with code {self.socket.close_code}"
        self._news.set()

    def _take_in(self, frame: State) -> None:
        if seated := frame.get("seated"):
            self.table, self.token = seated["table"], seated["token"]
        update = frame.get("update", {})
        self.state = update.get("state", self.state)
        self._answered = update.get("answers") or self._answered
        for kind, (*path, last), *detail in update.get("changes", ()):
            node: Any = self.state
            for key in path:
                node = node[key]
            if kind == "drop":
                del node[last]
            elif kind == "slide":
                del node[last][: detail[0]]
            elif isinstance(node, list):
                node[last : last + 1] = detail
            else:
                node[last] = detail[0]


def plain_move(state: State) -> State:
    """The message of one who lays what they can, calls at once, and throws their highest rank.

    It is empty if there is nothing for them to do.
    """
    if state["screen"] != "table" or state["over"]:
        return {}
    table = state["table"]
    if table["can"]["next"]:
        return {} if state["friends"]["ready"] else {"do": "next"}
    for do in ("slap", "cut", "call", "stand"):
        if table["can"][do]:
            return {"do": do}
    if table["phase"] == "chance":
        return {"do": "pass"}
    if not table["can"]["throw"]:
        return {}
    rank = table["hand"][-1].rstrip("cdhs")
    return {"do": "throw", "cards": [card for card in table["hand"] if card.rstrip("cdhs") == rank]}
