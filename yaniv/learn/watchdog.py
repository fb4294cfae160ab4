"""Stopping an endless loop in the reader's code. A browser's Python cannot be interrupted."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from yaniv.table.watch import spins

LINES = 300_000
SECONDS = 15


class Endless(BaseException):
    """The reader's code ran for too long. Like an interrupt, it gets past `except Exception`."""


def is_readers(frame: FrameType) -> bool:
    """Was the code that runs in this frame written in a notebook cell?"""
    return frame.f_globals.get("__name__") == "__main__"


@contextmanager
def watched(patience: float = 1) -> Iterator[None]:
    """Raise `Endless` in the reader's code once it has run too many lines, or for too long."""
    lines_left = LINES * patience
    deadline = time.monotonic() + SECONDS * patience

    def on_line(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines_left
        lines_left -= 1
        if event in ("line", "opcode") and (lines_left < 0 or time.monotonic() > deadline):
            raise Endless
        return on_line

    def on_call(frame: FrameType, event: str, argument: object) -> Any:
        if not is_readers(frame):
            return None
        if spins(frame.f_code):
            frame.f_trace_opcodes = True
        return on_line

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(before)
