"""Python's values as plain data."""

import types
from collections import deque
from collections.abc import Iterator
from typing import Any

# A larger value is no board, and copying it at every line would be slow.
MAX_ITEMS = 450
SCALARS = frozenset((int, bool, str, float, type(None)))
# Comparing one of these with its copy runs no code of the program's, unless it holds its objects.
CONTAINERS = frozenset((list, set, dict))
NOT_DATA = (types.FunctionType, types.ModuleType, types.BuiltinFunctionType, type, staticmethod, property)
UNSEEN = object()


class TooBig(Exception):
    pass


class Variables:
    """What one call can see: its own variables, its helpers' closures, and globals."""

    def __init__(self, frame: types.FrameType, global_names: list[str]) -> None:
        self.globals = frame.f_globals
        self.is_module = frame.f_locals is self.globals
        self.cells = {} if self.is_module else shared_by_helpers(frame)
        self.global_names = [
            name for name in global_names if self.is_module or not isinstance(self.globals.get(name, type), NOT_DATA)
        ]
        # Each variable as it was last compared, and as it was last reported.
        self.copies: dict[str, Any] = {}
        self.reported: dict[str, Any] = {}

    def changes(self, frame: types.FrameType) -> dict[str, Any]:
        """The variables that have changed since the last time."""
        now = {name: self.globals[name] for name in self.global_names if name in self.globals}
        for name, cell in self.cells.items():
            try:
                now[name] = cell.cell_contents
            except ValueError:
                pass  # It has no value yet.
        if not self.is_module:
            now.update(frame.f_locals.items())
        changes: dict[str, Any] = {}
        self.compare(now, changes, "")
        return changes

    def compare(self, variables: dict[str, Any], changes: dict[str, Any], owner: str) -> None:
        copies = self.copies
        for name, value in variables.items():
            if owner:
                name = owner + name
            copy = copies.get(name, UNSEEN)
            if copy is value:
                continue
            kind = type(value)
            if kind is int and -99 < value < 99:
                copies[name] = self.reported[name] = changes[name] = value
            elif kind in CONTAINERS and type(copy) is kind and equal(copy, value):
                continue
            elif isinstance(value, NOT_DATA) or name.startswith((".", owner + "__")):
                copies[name] = value
            elif not owner and is_own(value):
                self.compare(vars(kind) | fields(value), changes, name + ".")
            else:
                self.report(name, value, changes)

    def report(self, name: str, value: Any, changes: dict[str, Any]) -> None:
        kind = type(value)
        try:
            data = plain(value, [MAX_ITEMS])
            is_fixed = kind in SCALARS or kind is tuple and SCALARS.issuperset(map(type, value))
            self.copies[name] = value if is_fixed else set(value) if kind is set else data
        except TooBig:
            # Holding the value itself makes it look unchanged from now on.
            data = None
            self.copies[name] = value
        if self.reported.get(name) != data:
            self.reported[name] = changes[name] = data


def equal(copy: Any, value: Any) -> bool:
    """The program's own `__eq__` may run here, and may not expect a copy."""
    try:
        return copy == value
    except Exception:
        return False


def is_own(value: Any) -> bool:
    """Whether it is an object of one of the program's classes."""
    return type(value).__module__ in ("__main__", "program") and not isinstance(value, (list, tuple, dict))


def fields(value: Any) -> dict[str, Any]:
    slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
    return slots | getattr(value, "__dict__", {})


def plain(value: Any, room: list[int], depth: int = 0) -> Any:
    """A copy for JSON. `room` holds the number of items that are still allowed."""
    if isinstance(value, int):
        return value if abs(value) < 2**53 else None
    if isinstance(value, str):
        return value[:100].encode(errors="replace").decode()
    if depth > 4:
        return None
    if isinstance(value, (list, tuple, deque, bytearray)):
        return plain_items(value, room, depth)
    if isinstance(value, (set, frozenset)):
        return {"keys": sorted(plain_items(value, room, depth), key=str)}
    if is_own(value):
        value = fields(value)
    if isinstance(value, dict):
        return {"keys": plain_items(value.keys(), room, depth), "values": plain_items(value.values(), room, depth)}
    return None


def plain_items(items: Any, room: list[int], depth: int) -> list[Any]:
    room[0] -= len(items)
    if room[0] < 0:
        raise TooBig
    kinds = set(map(type, items))
    is_plain = kinds <= {int, bool} and sum(map(abs, items)) < 2**53
    if is_plain or kinds == {str} and len(joined := "".join(items)) < 200 and joined.isascii():
        return list(items)
    return [plain(item, room, depth + 1) for item in items]


def text(value: Any) -> str | None:
    """A returned value, as the learner would print it."""

    def whole(it: Any, depth: int) -> Any:
        if depth < 5 and isinstance(it, (list, tuple, set, deque, Iterator)):
            return [whole(item, depth + 1) for item in it]
        if depth < 5 and is_own(it) and type(it).__repr__ is object.__repr__:
            return {name: whole(field, depth + 1) for name, field in fields(it).items()}
        return it

    return None if value is None else str(whole(value, 0))[: 2**20].encode(errors="replace").decode()


def shared_by_helpers(frame: types.FrameType) -> dict[str, Any]:
    """The cells of the closures that a frame can call. Its state may be changed only through them."""
    cells = {}
    for helper in frame.f_locals.values():
        if type(helper) is types.FunctionType and helper.__closure__:
            cells.update(zip(helper.__code__.co_freevars, helper.__closure__))
    return cells
