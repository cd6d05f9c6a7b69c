"""Prints the modules that each file in `files.json` imports, as a list of lists in JSON. It runs none of them.

A name keeps the dots of a relative import. A file that cannot be parsed imports nothing.
"""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator

LIBRARY = getattr(sys, "stdlib_module_names", ())


def imported_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        # What is imported from a package may be a module too.
        package = "." * node.level + (f"{node.module}." if node.module else "")
        yield from (package + alias.name for alias in node.names)
    elif isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
        function = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if function in ("import_module", "__import__"):
            yield str(node.args[0].value)


def imports(path: str) -> list[str]:
    try:
        with open(path, "rb") as file:
            tree = ast.parse(file.read())
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    names = {name for node in ast.walk(tree) for name in imported_by(node)}
    return sorted(name for name in names if name.partition(".")[0] not in LIBRARY)


with open("files.json", encoding="utf-8") as paths:
    print(json.dumps([imports(path) for path in json.load(paths)]))
