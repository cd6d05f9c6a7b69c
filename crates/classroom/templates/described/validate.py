#!/usr/bin/env python3
"""Checks an input against a meltgrid puzzle file, to the byte. Exit status 42 means valid, and 43 invalid."""

from __future__ import annotations

import json
import math
import re
import sys
from collections import Counter
from typing import Any, NoReturn

PUZZLE: dict[str, Any] = json.loads("@PUZZLE@")
SIDES = ("rows", "cols", "side", "layers")
WHOLE_NUMBER = re.compile("0|-?[1-9][0-9]*")

Numbers = dict[str, int]
Grid = list[list[str]]


class Lines:
    """The input, and how much of it has been read."""

    def __init__(self) -> None:
        self.lines = sys.stdin.buffer.read().decode("utf-8", "replace").split("\n")
        self.done = 0

    def refuse(self, expected: str) -> NoReturn:
        print(f"line {self.done}: expected {expected}", file=sys.stderr)
        sys.exit(43)

    def require(self, holds: object, expected: str) -> None:
        if not holds:
            self.refuse(expected)

    def take(self) -> str:
        self.done += 1
        self.require(self.done < len(self.lines), "a further line, with a line feed")
        return self.lines[self.done - 1]

    def numbers(self, names: list[str]) -> Numbers:
        line = self.take()
        words = line.split(" ") if line else []
        self.require(len(words) == len(names) and all(map(WHOLE_NUMBER.fullmatch, words)), f"the numbers {names}")
        return {name: int(words[index]) for index, name in enumerate(names)}


def value(bound: int | str, numbers: Numbers) -> int:
    """A bound is a sum of products."""
    total = 0
    for term in str(bound).replace(" ", "").replace("-", "+-1*").lstrip("+").split("+"):
        total += math.prod(numbers[word] if word in numbers else int(word) for word in term.split("*"))
    return total


def between(bounds: list[Any], numbers: Numbers) -> range:
    return range(value(bounds[0], numbers), value(bounds[1], numbers) + 1)


def read_cells(lines: Lines, numbers: Numbers) -> Grid:
    grid = []
    for _ in range(numbers["layers"]):
        for _ in range(numbers["rows"]):
            grid.append(lines.take().split(" ") if PUZZLE["separator"] else list(lines.take()))
            lines.require(len(grid[-1]) == numbers["cols"], f"{numbers['cols']} cells")
        if PUZZLE.get("blank-after-layer"):
            lines.require(lines.take() == "", "a blank line")
    return grid


def read_list(lines: Lines, numbers: Numbers) -> Grid:
    rule = PUZZLE["list"]
    empty, listed = (str(kind["value"]) for kind in PUZZLE["cells"])
    grid = [[empty] * numbers["cols"] for _ in range(numbers["rows"])]
    for _ in range(numbers[rule["count"]]):
        entry = {name: number - rule["first"] for name, number in lines.numbers(rule["line"].split()).items()}
        if "row" in entry:
            top, left, bottom, right = entry["row"], entry["col"], entry["row"] + 1, entry["col"] + 1
        else:
            past = 0 if rule.get("ends-outside") else 1
            top, left, bottom, right = entry["row1"], entry["col1"], entry["row2"] + past, entry["col2"] + past
        is_inside = 0 <= top < bottom <= numbers["rows"] and 0 <= left < right <= numbers["cols"]
        lines.require(is_inside, "cells inside the grid")
        lines.require("row" not in entry or grid[top][left] == empty, "each point once")
        for row in grid[top:bottom]:
            row[left:right] = [listed] * (right - left)
    return grid


def check_kinds(lines: Lines, grid: Grid, numbers: Numbers) -> None:
    counts = Counter(cell for row in grid for cell in row)
    for kind in PUZZLE["cells"]:
        if "value" in kind:
            cells = [str(kind["value"])]
        else:
            allowed = between(kind["range"], numbers)
            cells = [cell for cell in counts if WHOLE_NUMBER.fullmatch(cell) and int(cell) in allowed]
        count = sum(counts.pop(cell, 0) for cell in cells)
        lines.require(count in between([kind.get("least", 0), kind.get("most", count)], numbers), f"cells as in {kind}")
    lines.require(not counts, f"no such cell as {next(iter(counts), '')!r}")


def check_places(lines: Lines, grid: Grid, numbers: Numbers) -> None:
    if "border" in PUZZLE:
        border = {*grid[0], *grid[-1], *(row[0] for row in grid), *(row[-1] for row in grid)}
        lines.require(border == {str(PUZZLE["border"])}, f"a border of {PUZZLE['border']}")
    for corner, cell in PUZZLE.get("corners", {}).items():
        found = grid[0 if "top" in corner else -1][0 if "left" in corner else -1]
        lines.require(found == str(cell), f"{cell} in the {corner} corner")
    for rule in PUZZLE.get("placed", []):
        height, width = rule.get("height", 1), rule.get("width", 1)
        tops = [top for top in range(len(grid)) if top + 1 in between(rule["row"], numbers)]
        lefts = [left for left in range(len(grid[0])) if left + 1 in between(rule["col"], numbers)]
        blocks = ([row[left : left + width] for row in grid[top : top + height]] for top in tops for left in lefts)
        lines.require([[str(rule["value"])] * width] * height in blocks, f"a block as in {rule}")


def check_case(lines: Lines) -> None:
    # A side that the input leaves out has only one value.
    numbers = {"layers": 1} | {side: PUZZLE[side][0] for side in SIDES if side in PUZZLE}
    for line in PUZZLE.get("input") or [PUZZLE["header"], "grid"]:
        if line == ("list" if "list" in PUZZLE else "grid"):
            grid = read_list(lines, numbers) if "list" in PUZZLE else read_cells(lines, numbers)
            continue
        numbers |= lines.numbers(line.split())
        if "side" in PUZZLE:
            numbers["rows"] = numbers["cols"] = numbers["side"]
        for side in filter(PUZZLE.__contains__, SIDES):
            lines.require(numbers[side] in between(PUZZLE[side], {}), f"{side} within {PUZZLE[side]}")
    for name, bounds in PUZZLE.get("numbers", {}).items():
        lines.require(numbers[name] in between(bounds, numbers), f"{name} within {bounds}")
    check_kinds(lines, grid, numbers)
    check_places(lines, grid, numbers)


def main() -> None:
    lines, repeat, count = Lines(), PUZZLE.get("repeat", {"count": [1, 1]}), 0
    if "until" in repeat:
        while lines.lines[lines.done] != " ".join(repeat["until"].split()):
            check_case(lines)
            count += 1
        lines.take()
    else:
        count = lines.numbers(["cases"])["cases"] if "repeat" in PUZZLE else 1
        for _ in range(count):
            check_case(lines)
    lines.require(count in between(repeat.get("count", [1, 100]), {}), "another number of cases")
    lines.require(lines.lines[lines.done :] == [""], "the end of the input")
    sys.exit(42)


main()
