"""Classifies an exception: a fault in the program, or a feature that the sandbox lacks."""

import re
from collections import Counter
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any

FILE = "program.py"
NEEDS_WINDOW = {"tkinter", "_tkinter", "Tkinter", "turtle", "pygame", "matplotlib", "pylab", "curses", "wx", "graphics"}
PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "long", "reduce"}
PYTHON_2_PRINT = re.compile(r"^\s*print\b *[^\s(=]", re.MULTILINE)


def looping_line(frame: FrameType) -> int | None:
    """The line to report for a stopped program: that of the runaway loop, not of a helper that it calls."""
    frames = [(it, line) for it, line in walk_stack(frame) if it.f_code.co_filename == FILE]
    recorded = [line for it, line in frames if it.f_trace and it.f_code.co_name != "<module>"]
    return next(iter(recorded or [line for _, line in frames]), None)


def missing_feature(error: BaseException, source: str) -> dict[str, str] | None:
    """What the program asks for that Check doesn't have."""
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").split(".")[0]
        is_window = name in NEEDS_WINDOW or name.startswith(("PyQt", "PySide"))
        end = "needsNumpy" if name == "numpy" else "needsWindow" if is_window else "needsModule"
        return {"end": end, "message": name}
    if isinstance(error, (OSError, NotImplementedError)) and "abstract" not in str(error).lower():
        return {"end": "needsSystem", "message": f"{type(error).__name__}: {error}"}
    is_old_syntax = isinstance(error, SyntaxError) and PYTHON_2_PRINT.search(source) and "print(" not in source
    is_old_name = isinstance(error, NameError) and error.name in PYTHON_2_NAMES
    return {"end": "needsPython2"} if is_old_syntax or is_old_name else None


def ending_of(error: BaseException, source: str, has_just_read: bool) -> dict[str, Any]:
    steps = [(frame, line) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = steps[-1][1] if steps else None
    message = f"{type(error).__name__}: {error}".split("\n")[0].removesuffix(": ")[:300].encode(errors="replace").decode()
    if isinstance(error, SyntaxError):
        line = error.lineno if error.filename == FILE else None
    if needed := missing_feature(error, source):
        return {**needed, "line": line}
    if isinstance(error, SystemExit):
        # `argparse` exits with 2 when it doesn't like its arguments.
        return {"end": "inputError", "line": line, "message": message} if error.code == 2 else {"end": "finished"}
    if isinstance(error, SyntaxError):
        return {"end": "syntaxError", "line": line, "message": error.msg}
    if isinstance(error, RecursionError):
        return {"end": "depthLimit", "line": Counter(line for _, line in steps).most_common(1)[0][0] if steps else None}
    if isinstance(error, MemoryError):
        return {"end": "memoryLimit", "line": line}
    if isinstance(error, AssertionError):
        return {"end": "failedTest", "line": line, "message": message}
    is_about_input = has_just_read and isinstance(error, (ValueError, EOFError))
    ending = {"end": "inputError" if is_about_input else "error", "line": line, "message": message}
    if isinstance(error, UnboundLocalError) and steps:
        ending["undeclaredOuter"] = outer_variable(str(error), [frame for frame, _ in steps])
    return ending


def outer_variable(message: str, frames: list[FrameType]) -> str | None:
    """The variable that the message names, if a function further out has one of that name."""
    name = message.split("'")[1]
    is_outside = name in frames[-1].f_globals or any(name in frame.f_locals for frame in frames[:-1] if frame.f_code is not frames[-1].f_code)
    return name if is_outside else None
