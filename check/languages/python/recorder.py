"""Records calls, lines and variables with `sys.settrace`. See check/judge/src/trace/mod.rs."""

import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from . import survey
from .values import Variables
from .work import Work

# Past either of these the program runs on unrecorded.
MAX_DEPTH = 100
MAX_WORK_WITHOUT_CALL = 100_000
# A function that runs this many lines without a recorded call is printing, or is stuck.
MAX_LINES_WITHOUT_CALL = 1000


class Call:
    """One recorded call."""

    def __init__(self, recorder: "Recorder", frame: FrameType, caller: "Call | None") -> None:
        self.recorder = recorder
        self.number = recorder.calls
        self.depth = caller.depth + 1 if caller else 0
        self.variables = Variables(frame, recorder.global_names[frame.f_code])
        self.lines_without_call = 0

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if event != "exception":
            self.recorder.emit({"at": (self.number, frame.f_lineno or 0, self.variables.changes(frame))})
        self.lines_without_call += 1
        if self.lines_without_call > MAX_LINES_WITHOUT_CALL:
            frame.f_trace_lines = False
        return self.trace

    def before_call(self, frame: FrameType) -> None:
        """A variable may have changed within the line that makes the call."""
        changes = self.variables.changes(frame)
        if changes or not frame.f_trace_lines:
            self.recorder.emit({"at": (self.number, frame.f_lineno or 0, changes)})
        self.lines_without_call = 0
        frame.f_trace_lines = True


class Recorder:
    def __init__(self, work: Work, most_events: int, send: Callable[[list[Any]], None]) -> None:
        self.most_events = most_events
        self.work = work
        self.send = send
        self.waiting: list[Any] = []
        self.calls = 0
        self.events = 0
        self.work_at_last_call = 0
        # How much work had been done when the recording was cut, if it was.
        self.cut_at: int | None = None
        self.is_recursive: dict[CodeType, bool] = {}
        self.global_names: dict[CodeType, list[str]] = {}

    def start(self, module: CodeType) -> None:
        self.is_recursive = survey.leading_to_recursion(module)
        self.global_names = survey.global_names(module, self.is_recursive)
        if self.is_recursive and self.most_events > 0:
            sys.settrace(self.enter)

    def enter(self, frame: FrameType, *_: Any) -> Any:
        code = frame.f_code
        # A generator that is resumed has its trace function already.
        if code not in self.is_recursive or frame.f_trace:
            return frame.f_trace
        outer = frame.f_back
        while outer and not outer.f_trace:
            outer = outer.f_back
        caller = outer and outer.f_trace.__self__
        if caller:
            caller.before_call(outer)
        call = Call(self, frame, caller)
        self.calls += 1
        self.work_at_last_call = self.work.done()
        parameters = code.co_varnames[: code.co_argcount]
        self.emit({"enter": (caller and caller.number, code.co_name, self.is_recursive[code], parameters)})
        call.trace(frame, "call", None)
        if call.depth > MAX_DEPTH or self.events > self.most_events:
            self.cut()
        return call.trace

    def cut(self) -> None:
        self.cut_at = self.work.done()
        sys.settrace(None)

    def stop_if_stalled(self) -> None:
        if sys.gettrace() and self.work.done() - self.work_at_last_call > MAX_WORK_WITHOUT_CALL:
            self.cut()

    def print(self, piece: str) -> None:
        if self.waiting and "print" in self.waiting[-1] and len(self.waiting[-1]["print"]) < 4000:
            self.waiting[-1]["print"] += piece
        else:
            self.emit({"print": piece})

    def emit(self, event: Any) -> None:
        self.waiting.append(event)
        self.events += 1
        # Send often at first, so that few events are lost if the program hangs and its worker is
        # killed.
        if len(self.waiting) > min(self.events // 10, 1000):
            self.flush()

    def flush(self) -> None:
        """An empty list is sent too, to show the page that the run hasn't hung."""
        self.send(self.waiting)
        self.waiting = []

    def summary(self) -> dict[str, bool]:
        recorded = self.work.done() if self.cut_at is None else self.cut_at
        return {"isRecordingCut": self.cut_at is not None, "isStalled": recorded > 2 * self.work_at_last_call}
