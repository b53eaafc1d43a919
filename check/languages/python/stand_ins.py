"""Stubs for the system: a deterministic clock and random numbers, and no waiting or threads."""

import asyncio
import builtins
import collections
import concurrent.futures
import importlib
import os
import random
import sys
import threading
import time
import types
import typing
from collections.abc import Callable
from typing import Any

from .errors import FILE
from .work import TICK, Work

MAX_DEPTH = 10_000
SECONDS_PER_WORK = 1e-6


def install(name: str, source: str, work: Work) -> types.ModuleType:
    """Returns the module for the program to run in."""
    clock = Clock(work)
    clock.install()
    fix_random()
    run_threads_as_calls()
    raise_test_failures()
    asyncio.run = lambda coroutine, **_: run_coroutine(coroutine, clock)
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, MAX_DEPTH))
    # Programs use it to clear the screen.
    os.system = lambda command: 0
    # Through these a program could change the worker, which outlives it.
    for bridge in ("js", "pyodide_js", "pyodide"):
        sys.modules[bridge] = None

    # LeetCode provides these without an import.
    given = {it: getattr(typing, it) for it in ("List", "Set", "Dict", "Tuple", "Optional")}
    given |= {"collections": collections, "defaultdict": collections.defaultdict, TICK: work.tick}
    if "class Solution" in source:
        given |= {it: importlib.import_module(it) for it in ("copy", "itertools", "functools", "math")}
        given["deepcopy"] = given["copy"].deepcopy
    vars(builtins).update(given)
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = FILE
    return module


class Clock:
    """Time passes with work and with sleep, and a little whenever it is read."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.slept = 1000.0

    def sleep(self, seconds: float) -> None:
        self.slept += seconds

    def now(self) -> float:
        self.sleep(1e-4)
        return self.slept + self.work.done() * SECONDS_PER_WORK

    def install(self) -> None:
        time.sleep = self.sleep
        for name in ("time", "monotonic", "perf_counter", "process_time"):
            setattr(time, name, self.now)
            setattr(time, f"{name}_ns", lambda: int(self.now() * 1e9))


def fix_random() -> None:
    seed = random.Random.seed
    random.Random.seed = lambda self, value=None, *more: seed(self, 1 if value is None else value, *more)
    random.seed = random._inst.seed
    random.seed()
    os.urandom = random._urandom = random.Random().randbytes


class SerialExecutor(concurrent.futures.Executor):
    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def submit(self, function: Callable[..., Any], /, *values: Any, **options: Any) -> Any:
        future: concurrent.futures.Future[Any] = concurrent.futures.Future()
        future.set_result(function(*values, **options))
        return future


def run_threads_as_calls() -> None:
    threading.Thread.start = lambda self: self.run()
    threading.Thread.join = threading.stack_size = lambda *_, **__: None
    concurrent.futures.ThreadPoolExecutor = concurrent.futures.ProcessPoolExecutor = SerialExecutor


def raise_test_failures() -> None:
    """The first test that fails raises its error, and those that pass print nothing."""
    if unittest := sys.modules.get("unittest"):

        def main(*_: Any, **__: Any) -> None:
            module = sys.modules[sys._getframe(1).f_globals["__name__"]]
            for suite in unittest.defaultTestLoader.loadTestsFromModule(module):
                try:
                    suite.debug()
                except unittest.SkipTest:
                    pass

        unittest.main = main
    if doctest := sys.modules.get("doctest"):
        testmod = doctest.testmod

        def test_module(*values: Any, **options: Any) -> Any:
            try:
                return testmod(*values, **options | {"raise_on_error": True, "verbose": False})
            except doctest.DocTestFailure as failure:
                example = failure.example
                got = failure.got.strip() or "None"
                wanted = example.want.strip() or "None"
                # It has no words, since a verdict in any language quotes it.
                raise AssertionError(f"{example.source.strip()} → {got} != {wanted}") from None
            except doctest.UnexpectedException as failure:
                raise failure.exc_info[1] from None

        doctest.testmod = test_module


def run_coroutine(coroutine: Any, clock: Clock) -> Any:
    """Pyodide's own event loop needs the browser's, which stands still during a run."""

    class Loop(asyncio.BaseEventLoop):
        _selector = types.SimpleNamespace(select=lambda timeout: clock.sleep(timeout or 0))

        def _process_events(self, events: Any) -> None:
            pass

    asyncio.sleep = asyncio.tasks.sleep
    asyncio.events._set_running_loop(None)
    return Loop().run_until_complete(coroutine)
