"""Two kindnesses in every cell of a chapter: short tracebacks, and an end to endless loops."""

import sys
import time
from traceback import walk_stack
from types import CodeType, FrameType, TracebackType
from typing import Any

from yaniv.learn.watchdog import is_readers

CELL_SECONDS = 20
CELL_LAPS = 200_000


class EndlessLoop(KeyboardInterrupt):
    """A cell was stopped in a browser, where the stop button cannot do it."""


def prepare_notebook() -> None:
    """Set both up, once, if this is a notebook."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None or shell.custom_exceptions:
        return
    shell.set_custom_exc((Exception, KeyboardInterrupt), _show_readers_lines)
    if sys.platform == "emscripten":
        guard = LoopGuard(getattr(sys, "monitoring"))  # noqa: B009 (it came in Python 3.12)
        shell.events.register("pre_run_cell", guard.start)
        shell.events.register("post_run_cell", guard.stop)


def _show_readers_lines(
    shell: Any,
    kind: type[BaseException],
    error: BaseException,
    trace: TracebackType | None,
    tb_offset: int | None = None,
) -> None:
    """Show a traceback without the package's own frames, nor any below the reader's last line."""
    steps = []
    while trace:
        steps.append(trace)
        trace = trace.tb_next
    readers = [step for step in steps[1:] if is_readers(step.tb_frame)]
    # IPython leaves out the first frame, which is its own.
    for step in reversed([steps[0], *readers] if readers else steps):
        trace = TracebackType(trace, step.tb_frame, step.tb_lasti, step.tb_lineno)
    shell.showtraceback((kind, error.with_traceback(trace), trace), tb_offset=tb_offset)


class LoopGuard:
    """Stops a long-running cell in which one call of the reader's code has looped very often.

    Laps are counted call by call, so a bot that is asked for a million moves is left in peace.
    It listens for jumps through `sys.monitoring`, which can be switched off place by place. So the
    package's code, the arena's for one, runs at full speed.
    """

    TOOL = 4  # one of the numbers that Python keeps free

    def __init__(self, monitoring: Any, seconds: float = CELL_SECONDS) -> None:
        self.monitoring, self.seconds = monitoring, seconds
        self.laps: dict[FrameType, int] = {}
        self.deadline = 0.0
        monitoring.use_tool_id(self.TOOL, "yaniv.learn")
        monitoring.register_callback(self.TOOL, monitoring.events.JUMP, self._on_jump)

    def start(self, info: object = None) -> None:
        """A cell begins."""
        self.deadline = time.monotonic() + self.seconds
        self.monitoring.set_events(self.TOOL, self.monitoring.events.JUMP)

    def stop(self, result: object = None) -> None:
        """A cell has ended."""
        self.monitoring.set_events(self.TOOL, 0)
        self.laps.clear()

    def _on_jump(self, code: CodeType, source: int, target: int) -> object:
        frame = sys._getframe(1)
        if not is_readers(frame):
            return self.monitoring.DISABLE
        if len(self.laps) > 200:  # forget the calls that have returned
            self.laps = {f: self.laps[f] for f, _ in walk_stack(frame) if f in self.laps}
        self.laps[frame] = self.laps.get(frame, 0) + 1
        if self.laps[frame] > CELL_LAPS and time.monotonic() > self.deadline:
            raise EndlessLoop(
                f"This cell was stopped after {self.seconds} seconds. "
                "Look for a loop that never ends."
            )
        return None
