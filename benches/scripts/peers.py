"""Races meltgrid against OpenCV and SciPy on the same lakes: `peers.py PATH_TO_MELTGRID`.

Each peer takes the L1 distance to water and bisects on the day, labelling components at each
probe. Peers are timed from reading the file to the answer, so Python's start-up and imports are
left out. meltgrid is timed as a whole process.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

FAMILIES = ["solid", "open", "critical", "pinholes", "ponds", "corridors", "switchbacks", "maze", "stairs"]
RUNS = 9

Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int32]


def first_meeting(path: Path, distance: Callable[[Mask], Numbers], label: Callable[[Mask], Numbers]) -> int:
    header, body = path.read_bytes().split(b"\n", 1)
    rows, cols = map(int, header.split())
    lake = np.frombuffer(body, np.uint8).reshape(rows, cols + 1)[:, :cols]
    first, second = np.flatnonzero(lake == ord("L"))
    days = distance(lake == ord("X"))
    low, high = 0, int(days.max())
    while low < high:
        middle = (low + high) // 2
        labels = label(days <= middle).ravel()
        low, high = (low, middle) if labels[first] == labels[second] else (middle + 1, high)
    return low


def opencv(path: Path) -> int:
    return first_meeting(
        path,
        lambda ice: cv2.distanceTransform(ice.view(np.uint8), cv2.DIST_L1, 3).astype(np.int32),
        lambda water: np.asarray(cv2.connectedComponents(water.view(np.uint8), connectivity=4)[1], np.int32),
    )


def scipy(path: Path) -> int:
    return first_meeting(
        path,
        lambda ice: ndimage.distance_transform_cdt(ice, metric="taxicab"),
        lambda water: ndimage.label(water)[0],
    )


def race(solvers: list[Callable[[Path], int]], path: Path) -> tuple[int, list[float]]:
    """The common answer, and each solver's median time in milliseconds over alternating runs."""
    answers: set[int] = set()
    times: list[list[float]] = [[] for _ in solvers]
    for _ in range(RUNS):
        for solve, samples in zip(solvers, times, strict=True):
            start = time.perf_counter()
            answers.add(solve(path))
            samples.append((time.perf_counter() - start) * 1e3)
    if len(answers) != 1:
        sys.exit(f"the answers differ on {path.stem}: {sorted(answers)}")
    return answers.pop(), [statistics.median(samples) for samples in times]


def main(binary: str) -> None:
    def meltgrid(path: Path) -> int:
        return int(subprocess.check_output([binary, "solve", "swans", path]))

    print("| lake | answer | meltgrid | OpenCV | SciPy |\n|---|--:|--:|--:|--:|")
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for family in FAMILIES:
            path = Path(folder, f"{family}.in")
            path.write_bytes(subprocess.check_output([binary, "gen", "swans", "--family", family]))
            answer, times = race([meltgrid, opencv, scipy], path)
            results.append(times)
            print(f"| {family} | {answer} |", *(f"{ms:.1f} |" for ms in times))
    means = map(statistics.geometric_mean, zip(*results, strict=True))
    print("| geometric mean | |", *(f"{ms:.1f} |" for ms in means))


if __name__ == "__main__":
    main(sys.argv[1])
