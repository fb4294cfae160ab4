"""Running a reader's code: stop it if it never ends, and know which of its lines ran last."""

import dis
import linecache
import sys
from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

# A slow machine alone must not stop a function, so it has to be both late and busy.
STEPS = 20_000


class Endless(BaseException):
    """The code ran out of time. An `except Exception` in its loop does not swallow this."""


class Watch:
    """One call of a reader's function. In a browser nothing else could interrupt it."""

    def __init__(self, seconds: float) -> None:
        self.deadline = monotonic() + seconds
        self.steps = 0
        self.place: tuple[str, int] | None = None

    def run(self, function: Callable[..., Any], *arguments: object) -> Any:
        """The function's answer. Raises what it raises, or `Endless`."""
        before = sys.gettrace()
        sys.settrace(self._trace)
        try:
            return function(*arguments)
        except BaseException as error:
            for frame, line in walk_tb(error.__traceback__):
                if _is_readers(frame):
                    self.place = frame.f_code.co_filename, line
            raise
        finally:
            sys.settrace(before)

    def line(self) -> str:
        """The reader's line that raised or returned, such as "line 3: return 0"."""
        if self.place is None:
            return ""
        text = linecache.getline(*self.place).strip()[:200]
        return f"line {self.place[1]}: {text}" if text else f"line {self.place[1]}"

    def _trace(self, frame: FrameType, event: str, _argument: object) -> Any:
        self.steps += 1
        if self.steps > STEPS and monotonic() > self.deadline:
            raise Endless
        if event == "return":
            self.place = frame.f_code.co_filename, frame.f_lineno
        elif event == "call":
            if not _is_readers(frame):
                return None
            frame.f_trace_opcodes = spins(frame.f_code)
        return self._trace


@lru_cache
def spins(code: CodeType) -> bool:
    """Has this code a jump to itself, as in `while True: pass`? That is not traced as a line."""
    steps = dis.get_instructions(code)
    return any(step.opname == "JUMP_BACKWARD" and step.argval == step.offset for step in steps)


def _is_readers(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package != "yaniv" and package not in sys.stdlib_module_names
