"""Finds the lines that this Python takes and that Python 3.11, which a judge may have, does not."""

import ast
import builtins
import io
import json
import sys
import tokenize
from collections.abc import Iterator

OLDER_VERSION = (3, 11)
# `is_integer` is new only for an `int`, but the text does not show a value's type.
NEW_FUNCTIONS = """batched binomialvariate fma heapify_max heappop_max heappush_max heappushpop_max heapreplace_max
    is_integer override sumprod ReadOnly TypeIs""".split()


def doubts_as_json() -> str:
    """The first doubt of each kind about main.py, which must be free of syntax errors."""
    with open("main.py", encoding="utf-8") as file:
        text = file.read()
    tree = ast.parse(text)
    lines = [*new_syntax(text), *new_f_strings(text), *new_functions(tree)]
    doubts: list[object] = [{"reason": "new-python", "line": min(lines)}] if lines else []
    for name in undefined_in_hints(tree)[:1]:
        doubts.append({"reason": "type-hint", "what": name.id, "line": name.lineno})
    if "setrecursionlimit" not in text:
        for line in [*costly_recursion(tree)][:1]:
            doubts.append({"reason": "recursion-count", "line": line, "only": "pass"})
    return json.dumps(doubts)


def new_syntax(text: str) -> Iterator[int]:
    try:
        ast.parse(text, feature_version=OLDER_VERSION)
    except SyntaxError as error:
        yield error.lineno or 1


def new_f_strings(text: str) -> Iterator[int]:
    """Before 3.12, the braces of an f-string could hold neither its own quote nor a backslash."""
    open_quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        if kind in ("STRING", "FSTRING_START") and open_quotes:
            if any(mark in token.string for mark in [*open_quotes, "\\"]):
                yield token.start[0]
        if kind == "FSTRING_START":
            open_quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            open_quotes.pop()


def new_functions(tree: ast.Module) -> Iterator[int]:
    for node in ast.walk(tree):
        if isinstance(node, ast.alias) and node.name in NEW_FUNCTIONS:
            yield node.lineno
        if isinstance(node, ast.Attribute) and node.attr in NEW_FUNCTIONS:
            yield node.lineno


def costly_recursion(tree: ast.Module) -> Iterator[int]:
    """Python 3.11 counts a comprehension and a cache against the recursion limit, as it does a call."""
    for function in ast.walk(tree):
        if not isinstance(function, ast.FunctionDef):
            continue
        comprehensions = [it for it in ast.walk(function) if hasattr(it, "generators")]
        for part in [function] if function.decorator_list else comprehensions:
            yield from (it.lineno for it in ast.walk(part) if isinstance(it, ast.Name) and it.id == function.name)


def undefined_in_hints(tree: ast.Module) -> list[ast.Name]:
    """Before 3.14, Python evaluated a type hint on reaching it, unless the program turned that off."""
    definitions = list(defined_names(tree))
    if any(name == "annotations" for name, _ in definitions):
        return []
    return [
        node
        for hint in evaluated_hints(tree)
        for node in ast.walk(hint)
        if isinstance(node, ast.Name)
        and not hasattr(builtins, node.id)
        and not any(name == node.id and line <= node.lineno for name, line in definitions)
    ]


def evaluated_hints(tree: ast.Module) -> Iterator[ast.expr]:
    """The hint of a local variable is left out, since no version evaluates it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.annotation:
            yield node.annotation
        elif isinstance(node, ast.FunctionDef) and node.returns:
            yield node.returns
        elif isinstance(node, ast.Module | ast.ClassDef):
            yield from (it.annotation for it in node.body if isinstance(it, ast.AnnAssign))


def defined_names(tree: ast.Module) -> Iterator[tuple[str, int]]:
    """Each name with the first line that can use it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id, node.lineno
        elif isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name, (node.end_lineno or node.lineno) + 1
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            names = getattr(sys.modules.get(node.module or ""), "__all__", [])
            yield from ((name, node.lineno) for name in names)
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.split(".")[0], node.lineno
