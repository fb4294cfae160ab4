"""Somebody else's code in a process of its own. `caged.py` is that process.

It guards against mistakes, and is no sandbox: the code can do all that its user can.
"""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

from yaniv.guard.caged import WAITING

LONGEST_ANSWER = 1_000_000
GRACE = 5.0  # seconds after its own clock should have stopped it
_START = "from yaniv.guard.caged import serve; serve()"


class Broken(Exception):
    """The process has ended. The message says what its code did, to follow a name."""


class Cage:
    """A process that answers requests with the methods of `keeper`, a "module:Class".

    It starts when it is first asked, and again after `Broken`, in an empty folder.
    """

    def __init__(self, keeper: str) -> None:
        self._keeper = keeper
        self._process: subprocess.Popen[bytes] | None = None
        self._deadline = float("inf")

    @property
    def running(self) -> bool:
        return self._process is not None

    def ask(self, method: str, *arguments: object, seconds: float) -> Any:
        """What the method returns, within this much processor time. Both ways it is JSON."""
        process = self._process or self._start()
        assert process.stdin and process.stdout
        self._deadline = monotonic() + seconds * WAITING + GRACE
        try:
            process.stdin.write(json.dumps([method, arguments, seconds]).encode() + b"\n")
            process.stdin.flush()
            done, answer = json.loads(process.stdout.readline(LONGEST_ANSWER))
        except (OSError, ValueError, TypeError):
            late = monotonic() > self._deadline
            done, answer = False, "took too long." if late else "ended its process, or crashed it."
        self._deadline = float("inf")
        if not done:
            self.close()
            raise Broken(answer)
        return answer

    def interrupt(self) -> None:
        """From another thread: make the question that is being asked end in `Broken`."""
        if process := self._process:
            _kill(process)

    def close(self) -> None:
        """End the process, and any that it has started."""
        if process := self._process:
            self._process = None
            self._closed.set()
            self._watcher.join()
            _kill(process)
            with suppress(OSError):
                process.__exit__(None, None, None)
            self._folder.cleanup()

    def _start(self) -> "subprocess.Popen[bytes]":
        self._folder = TemporaryDirectory(prefix="yaniv-", ignore_cleanup_errors=True)
        self._process = process = subprocess.Popen(
            [sys.executable, "-B", "-c", _START, self._keeper],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            # One seed then gives one result, even for a bot that loops over a set.
            env=os.environ
            | {"PYTHONHASHSEED": "0", "PYTHONPATH": python_path(), "PYTHONUTF8": "1"},
            start_new_session=True,
        )
        self._closed = threading.Event()
        self._watcher = threading.Thread(target=self._watch, args=(process,), daemon=True)
        self._watcher.start()
        return process

    def _watch(self, process: "subprocess.Popen[bytes]") -> None:
        """A loop inside a built-in function keeps the process from stopping itself."""
        while not self._closed.wait(0.5):
            if monotonic() > self._deadline:
                return _kill(process)


def python_path() -> str:
    """For another Python process: this very package comes first, wherever it was imported from."""
    home, others = Path(__file__).parents[2], os.environ.get("PYTHONPATH", "")
    paths = [] if home.name.endswith("-packages") else [home]
    paths += [Path(other).absolute() for other in others.split(os.pathsep) if other]
    return os.pathsep.join(map(str, paths))


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
