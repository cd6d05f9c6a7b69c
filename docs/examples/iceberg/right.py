"""Iceberg, keeping only the cells that still hold ice."""

import sys


def is_split(ice: dict[int, int], cols: int) -> bool:
    unseen = set(ice)
    stack = [unseen.pop()]
    while stack:
        cell = stack.pop()
        for side in (cell - cols, cell - 1, cell + 1, cell + cols):
            if side in unseen:
                unseen.remove(side)
                stack.append(side)
    return bool(unseen)


def main() -> None:
    _, cols, *heights = map(int, sys.stdin.read().split())
    ice = {cell: height for cell, height in enumerate(heights) if height}
    year = 0
    while ice and not is_split(ice, cols):
        lowered = {
            cell: height - 4 + (cell - cols in ice) + (cell - 1 in ice) + (cell + 1 in ice) + (cell + cols in ice)
            for cell, height in ice.items()
        }
        ice = {cell: height for cell, height in lowered.items() if height > 0}
        year += 1
    print(year if ice else 0)


main()
