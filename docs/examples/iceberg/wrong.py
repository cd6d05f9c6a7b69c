"""Iceberg, with a mistake for `meltgrid stress` to find."""

import sys

_, cols, *heights = map(int, sys.stdin.read().split())
STEPS = (-cols, -1, 1, cols)


def clear(ice: set[int], cell: int) -> None:
    if cell in ice:
        ice.remove(cell)
        for step in STEPS:
            clear(ice, cell + step)


def solve() -> int:
    year = 0
    while any(heights):
        ice = {cell for cell, height in enumerate(heights) if height}
        clear(ice, min(ice))
        if ice:
            return year
        for cell, height in enumerate(heights):
            if height:
                heights[cell] = max(0, height - sum(heights[cell + step] == 0 for step in STEPS))
        year += 1
    return 0


sys.setrecursionlimit(20_000)
print(solve())
