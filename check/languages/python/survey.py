"""Static analysis of a program's source."""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef
MAX_STATEMENTS = 200


def numbers(tree: ast.AST) -> list[ast.Constant]:
    return [it for it in ast.walk(tree) if isinstance(it, ast.Constant) and type(it.value) is int]


def imports(tree: ast.AST) -> set[str]:
    names = {alias.name for it in ast.walk(tree) if isinstance(it, ast.Import) for alias in it.names}
    names |= {it.module or "" for it in ast.walk(tree) if isinstance(it, ast.ImportFrom)}
    return {name.split(".")[0] for name in names}


def name_of(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def constants(nodes: list[ast.AST]) -> Iterator[tuple[str, int]]:
    for node in nodes:
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            name = name_of(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            value = getattr(node.value, "value", None)
            if name and type(value) is int and value < 2**53:
                yield name, value


def signature(name: str, function: Function | None, is_bound: bool) -> dict[str, Any]:
    names = [it.arg for it in function.args.posonlyargs + function.args.args] if function else []
    needed = len(names) - len(function.args.defaults) if function else 0
    return {"name": name, "required": names[is_bound:needed], "optional": names[max(needed, is_bound) :]}


def functions(tree: ast.Module) -> Iterator[dict[str, Any]]:
    """The functions and methods that can be called from outside."""
    outermost: list[tuple[Function, ast.ClassDef | None]] = []
    for node in tree.body[:MAX_STATEMENTS]:
        if isinstance(node, Function):
            outermost.append((node, None))
        elif isinstance(node, ast.ClassDef):
            outermost += [(it, node) for it in node.body if isinstance(it, Function)]
    names_in = {function: {name_of(it) for it in ast.walk(function)} for function, _ in outermost}
    statements = [it for it in tree.body if not isinstance(it, (Function, ast.ClassDef))]
    called_at_top = {name_of(it.func) for node in statements for it in ast.walk(node) if isinstance(it, ast.Call)}
    constructors = {owner: function for function, owner in outermost if function.name == "__init__"}

    for function, owner in outermost:
        if function.name.startswith(("__", "test")):
            continue
        is_static = any(name_of(it) == "staticmethod" for it in function.decorator_list)
        users = [other for other, names in names_in.items() if other is not function and function.name in names]
        yield {
            "signature": signature(function.name, function, bool(owner) and not is_static),
            "owner": owner and signature(owner.name, constructors.get(owner), True),
            "isUsed": any(not user.name.startswith("test") for user in users),
            "isCalledAtTop": function.name in called_at_top,
            "isLeetcodeStyle": bool(owner) and owner.name == "Solution",
        }


def survey(tree: ast.Module) -> dict[str, Any]:
    nodes = list(ast.walk(tree))
    lists = [len(it.elts) for it in nodes if isinstance(it, (ast.List, ast.Tuple)) and isinstance(it.ctx, ast.Load)]
    texts = [it.value for it in nodes if isinstance(it, ast.Constant) and type(it.value) is str]
    imported = imports(tree)
    return {
        "numbers": [it.value for it in numbers(tree) if it.value < 2**53],
        "constants": list(constants(nodes)),
        "lengths": lists + [len(it) for it in texts if len(set(it)) == 1],
        "functions": list(functions(tree)),
        "hasTests": bool(imported & {"unittest", "doctest"}) or any(isinstance(it, ast.Assert) for it in nodes),
        "prints": any(name_of(it) in ("print", "write", "pprint") for it in nodes),
        "usesRandom": bool(imported & {"random", "secrets"}),
    }


def inner(code: CodeType) -> list[CodeType]:
    return [it for it in code.co_consts if isinstance(it, CodeType)]


def all_code(module: CodeType) -> list[CodeType]:
    return [module, *(it for child in inner(module) for it in all_code(child))]


def global_names(module: CodeType, recorded: dict[CodeType, bool]) -> dict[CodeType, list[str]]:
    """For each recorded function, the names that may be globals of its own or of its helpers."""
    in_functions = {name for code in all_code(module)[1:] for name in code.co_names}
    return {code: sorted(in_functions.union(code.co_names)) for code in recorded}


def leading_to_recursion(module: CodeType) -> dict[CodeType, bool]:
    """The code that can lead to a recursion, going by names, and whether each is part of one."""
    codes = all_code(module)
    callees = {}
    for code in codes:
        names = {*code.co_names, *code.co_freevars, *code.co_cellvars, *code.co_varnames}
        nameless = [it for it in inner(code) if it.co_name.startswith("<")]
        # A lambda may go by any name, and a class is called by its own.
        named = [it for it in codes if it.co_name in names or it.co_qualname.removesuffix(".__init__") in names]
        callees[code] = {*nameless, *named}
    reach: dict[CodeType, set[CodeType]] = {}
    for code in codes:
        reach[code] = set()
        waiting = list(callees[code])
        while waiting:
            if (other := waiting.pop()) not in reach[code]:
                reach[code].add(other)
                waiting.extend(callees[other])
    recursive = {code for code in codes if code in reach[code]}
    return {code: code in recursive for code in codes if reach[code] & recursive}
