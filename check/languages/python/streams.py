"""A program's input, arguments and output. Every read of the input gives the board size."""

import builtins
import codecs
import io
import sys
from collections.abc import Callable, Iterator
from typing import Any

from .errors import FILE
from .work import Work

# A program that asks again and again, as a menu does, is ended after this many answers.
MAX_READS = 10


class Output(io.RawIOBase):
    def __init__(self, send: Callable[[str], None]) -> None:
        self.send = send
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.send(self.decode(bytes(data)))
        return len(data)

    def close(self) -> None:
        """A wrapper that the program has replaced would close this when it is collected."""


class Input(io.IOBase):
    """It gives text or bytes, as `answer` does."""

    encoding = "utf-8"

    def __init__(self, answer: Callable[[], Any]) -> None:
        self.answer = answer

    def readline(self, _: Any = -1) -> Any:
        return self.answer()

    read = readline

    def __iter__(self) -> Iterator[Any]:
        return iter([self.answer()])

    def reconfigure(self, **_: Any) -> None:
        pass


class Arguments(list[str]):
    was_read = False

    def __getitem__(self, index: Any) -> Any:
        self.was_read = self.was_read or index != 0
        return super().__getitem__(index)

    def __iter__(self) -> Iterator[str]:
        self.was_read = True
        return super().__iter__()


class Streams:
    def __init__(self, job: dict[str, Any], work: Work, send: Callable[[str], None], finish: Callable[[], None]) -> None:
        self.work = work
        self.work_at_last_read = 0
        self.size = job["size"]
        self.arguments = Arguments([FILE] if job["withoutArguments"] else [FILE, str(self.size)])
        self.send = send
        self.finish = finish
        self.reads = 0

    def answer(self) -> str:
        self.reads += 1
        self.work_at_last_read = self.work.done()
        if self.reads > MAX_READS:
            self.finish()
        return f"{self.size}\n"

    def has_just_read(self) -> bool:
        """Whether it has done almost no work since its last read, so an error is likely from parsing that."""
        return self.reads > 0 and self.work.done() - self.work_at_last_read < 2

    def ask(self, prompt: Any = "") -> str:
        # In a terminal, the reader's Enter ends the prompt's line.
        if prompt:
            print(prompt)
        return sys.stdin.readline().removesuffix("\n")

    def install(self) -> None:
        output = io.TextIOWrapper(Output(self.send), "utf-8", "replace", write_through=True)
        sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = output
        sys.stdin = Input(self.answer)
        sys.stdin.buffer = Input(lambda: self.answer().encode())
        sys.argv = self.arguments
        open_file = builtins.open
        builtins.open = lambda file, *more, **options: (
            sys.stdin if file in (0, "/dev/stdin") else open_file(file, *more, **options)
        )
        builtins.input = self.ask

    def flush(self) -> None:
        try:
            sys.stdout.flush()
        except Exception:
            pass  # The program has closed or replaced it.
