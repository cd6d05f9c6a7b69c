"""Fails if Rust source files import each other in a circle. Run it from the project's root.

An import leads to the file that defines the name, whichever file re-exports it.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Route = tuple[str, ...]

COMMENT_OR_STRING = re.compile(r"""//[^\n]*|'\\?"'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
USE = re.compile(r"\buse\s+([^;]+);")
UNIT_TESTS = re.compile(r"#\[cfg\(.*test.*\)\]\nmod \w+ \{")
INLINE_PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")


def code_of(file: Path) -> str:
    """A file without its comments, its strings and its unit tests."""
    code = COMMENT_OR_STRING.sub("", file.read_text(encoding="utf-8"))
    return UNIT_TESTS.split(code)[0]


def names_in(tree: str) -> Iterator[tuple[str, Route]]:
    """Each name that a `use` such as `a::{b, c::{d as e}}` brings in, with the route to it."""
    prefixes: list[Route] = [()]
    for words, mark in re.findall(r"([^{},]*)([{},])", tree + ","):
        path, _, alias = words.partition(" as ")
        steps = re.findall(r"\w+", path)
        route = prefixes[-1] + tuple(step for step in steps if step != "self")
        if mark == "{":
            prefixes.append(route)
        elif steps:
            yield alias.strip() or route[-1], route
        if mark == "}":
            prefixes.pop()


class Crate:
    """The modules below one `lib.rs` or `main.rs`."""

    def __init__(self, root: Path) -> None:
        self.files: dict[Route, Path] = {(): root}
        for file in root.parent.rglob("*.rs"):
            module = file.relative_to(root.parent).with_suffix("").parts
            if file != root and module[0] != "bin":
                self.files[module[:-1] if module[-1] == "mod" else module] = file
        self.code = {module: code_of(file) for module, file in self.files.items()}

    def uses(self, module: Route) -> Iterator[tuple[str, Route]]:
        for tree in USE.findall(self.code[module]):
            yield from names_in(tree)

    def homes(self, module: Route, route: Route) -> set[Route]:
        """The modules that define what `route` names in `module`: one for each system, or none in this crate."""
        for index, step in enumerate(route):
            if step == "crate":
                module = ()
            elif step == "super":
                module = module[:-1]
            elif module + (step,) in self.files:
                module += (step,)
            elif step != "self":
                sources = [source for name, source in self.uses(module) if name == step != source[0]]
                if not sources:
                    return {module} if index > 0 else set()
                return {home for source in sources for home in self.homes(module, source + route[index + 1 :])}
        return {module}

    def imports(self) -> dict[Path, set[Path]]:
        graph = {}
        for module, file in self.files.items():
            routes = [route for _, route in self.uses(module)]
            routes += [tuple(path.split("::")) for path in INLINE_PATH.findall(USE.sub("", self.code[module]))]
            homes = {home for route in routes for home in self.homes(module, route)}
            graph[file] = {self.files[home] for home in homes - {module}}
        return graph


def main() -> int:
    roots = [*Path().glob("crates/*/src/lib.rs"), *Path().glob("crates/*/src/**/main.rs")]
    if not roots:
        sys.exit("found no crates; run this from the project's root")
    status = 0
    for root in sorted(roots):
        try:
            TopologicalSorter(Crate(root).imports()).prepare()
        except CycleError as error:
            print("a circle of imports:", " -> ".join(map(str, reversed(error.args[1]))))
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
