"""Counts a program's work, so that its limit is the same on every machine.

A unit of work is one turn of a loop, or one call of one of the program's functions.
"""

import ast
import itertools
import operator
from collections.abc import Callable, Iterator

# About a second and a half of ordinary code, on the machine that docs/counting.md names.
MAX_WORK = 1_500_000
BATCH = 1000
# Its underscores keep a class from mangling it.
TICK = "__tick__"


class Work:
    def __init__(self, after_batch: Callable[[], None], at_limit: Callable[[], None]) -> None:
        self.started = 0
        self.batch: Iterator[bool] = iter(())

        def batches() -> Iterator[Iterator[bool]]:
            while self.started < MAX_WORK:
                self.started += BATCH
                self.batch = itertools.repeat(True, BATCH)
                yield self.batch
                after_batch()
            at_limit()

        # A tick is a call into C. Python code runs only between batches, so ticks are cheap.
        self.tick = itertools.chain.from_iterable(batches()).__next__

    def done(self) -> int:
        return self.started - operator.length_hint(self.batch)

    def share(self) -> float:
        return self.done() / MAX_WORK

    def instrument(self, tree: ast.Module) -> ast.Module:
        """Adds a tick to every loop and function. Each is on a line that was to run anyway."""
        for node in list(ast.walk(tree)):
            if isinstance(node, (ast.For, ast.AsyncFor, ast.While)):
                tick_before(node.body, 0)
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                tick_before(node.body, 0 if ast.get_docstring(node) is None else 1)
            elif isinstance(node, ast.comprehension):
                node.ifs.insert(0, tick_at(node.target))
            elif isinstance(node, ast.Lambda):
                node.body = ast.copy_location(ast.BoolOp(ast.And(), [tick_at(node.body), node.body]), node.body)
        return tree


def tick_at(node: ast.AST) -> ast.Call:
    name = ast.copy_location(ast.Name(TICK, ast.Load()), node)
    return ast.copy_location(ast.Call(name, [], []), node)


def tick_before(body: list[ast.stmt], index: int) -> None:
    if index < len(body):
        body.insert(index, ast.copy_location(ast.Expr(tick_at(body[index])), body[index]))
