"""Makes one run of a program. The messages are those of check/judge/src/protocol.rs.

A run needs no clean-up, because interpreter.js restores the interpreter's memory afterwards.
"""

import ast
import atexit
import importlib
import json
import os
import sys
from types import CodeType, ModuleType
from typing import Any, NoReturn

from . import errors, stand_ins, survey
from .recorder import Recorder
from .streams import Streams
from .values import text
from .work import Work

FILE = errors.FILE
MAX_OUTPUT = 1_000_000
# These do something when they are imported, or aren't in this build of Python.
NOT_PRELOADED = {"this", "antigravity", "tkinter", "turtle"}

channel = os.open("/dev/check", os.O_WRONLY)
source = ""


def post(kind: str, value: Any) -> None:
    os.write(channel, f"{kind} {json.dumps(value)}".encode())


def prepare(program: str) -> None:
    """Imports what the program will import. That is slow, so all its runs share it."""
    global source
    source = program
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return
    for name in sorted(survey.imports(tree) & sys.stdlib_module_names - NOT_PRELOADED):
        try:
            importlib.import_module(name)
        except Exception:
            pass  # The program's own import will say so, with its line.


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.work = Work(self.report_progress, lambda: self.stop("workLimit"))
        self.recorder = Recorder(self.work, job["mostEvents"], lambda events: post("events", events))
        self.streams = Streams(job, self.work, self.print, lambda: self.end("finished"))
        self.printed = 0
        self.sends_output = job["call"] is None
        self.returned: dict[str, str | None] = {}

    def report_progress(self) -> None:
        self.recorder.flush()
        self.recorder.stop_if_stalled()

    def print(self, piece: str) -> None:
        if self.sends_output:
            self.recorder.print(piece[: MAX_OUTPUT - self.printed])
        self.printed += len(piece)
        if self.printed > MAX_OUTPUT:
            self.stop("outputLimit")

    def stop(self, end: str) -> NoReturn:
        self.end(end, line=errors.looping_line(sys._getframe()))

    def end(self, end: str, **details: Any) -> NoReturn:
        """Posting an ending never returns, so the program can't catch it and go on."""
        if "returned" in self.returned and "returnedAgain" not in self.returned and self.job["callTwice"]:
            self.returned["returnedAgain"] = details.get("message", end)
            end = "finished"
            details = {}
        self.recorder.flush()
        used = {"work": self.work.share(), "reads": self.streams.reads, "readArguments": self.streams.arguments.was_read}
        post("ending", {"end": end, **details, **used, **self.recorder.summary(), **self.returned})
        raise AssertionError("An ending was posted, and the run went on.")

    def compile(self) -> CodeType:
        tree = ast.parse(source, FILE)
        post("survey", survey.survey(tree))
        for number in survey.numbers(tree):
            if number.value == self.job["replace"]:
                number.value = self.job["size"]
        return compile(self.work.instrument(tree), FILE, "exec")

    def execute(self) -> None:
        code = self.compile()
        call = self.job["call"]
        module = stand_ins.install("program" if call else "__main__", source, self.work)
        self.streams.install()
        if call is None:
            self.recorder.start(code)
        exec(code, vars(module))
        if call is not None:
            self.evaluate(call, code, module)
        atexit._run_exitfuncs()

    def evaluate(self, call: str, code: CodeType, module: ModuleType) -> None:
        expression = compile(call, "the call", "eval")
        names = vars(module) | {"n": self.job["size"]}
        sys.stdout.flush()
        self.sends_output = True
        self.recorder.start(code)
        returned = text(eval(expression, names))
        sys.settrace(None)
        sys.stdout.flush()
        if returned is not None:
            self.returned["returned"] = returned
            if self.job["callTwice"]:
                self.sends_output = False
                self.returned["returnedAgain"] = text(eval(expression, names))


def run(job: str) -> None:
    this = Run(json.loads(job))
    ending = {"end": "finished"}
    try:
        this.execute()
    except BaseException as error:
        sys.settrace(None)
        ending = errors.ending_of(error, source, this.streams.has_just_read())
    sys.settrace(None)
    this.streams.flush()
    this.end(**ending)
