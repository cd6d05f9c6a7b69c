"""Draws the last `cargo bench` and prints its tables: `chart.py CRITERION_FOLDER OUTPUT.svg`."""

import json
import os
import platform
import sys
from collections import defaultdict
from itertools import cycle
from pathlib import Path

from matplotlib.figure import Figure

PUZZLES = ["swans", "iceberg", "cheese"]
# Okabe and Ito's hues, and a marker each, so that colour is never the only cue.
STYLES = [("#555555", "x"), ("#E69F00", "s"), ("#009E73", "^"), ("#0072B2", "o"), ("#D55E00", "D"), ("#CC79A7", "v")]
PARSERS = ["parse", "parse-plain"]

# Milliseconds by group, then by subject, then by side.
Results = dict[str, dict[str, dict[int, float]]]


def load(folder: Path) -> Results:
    results: Results = defaultdict(lambda: defaultdict(dict))
    for path in sorted(folder.glob("**/new/benchmark.json")):
        name = json.loads(path.read_text())
        median = json.loads(path.with_name("estimates.json").read_text())["median"]["point_estimate"]
        results[name["group_id"]][name["function_id"]][int(name["value_str"])] = median / 1e6
    if not all(f"{puzzle}/sweep" in results for puzzle in PUZZLES):
        sys.exit(f"{folder} holds no full run; run `cargo bench` first")
    return results


def solvers(results: Results) -> list[str]:
    """Every fast solver that was measured, the fastest first."""
    totals: dict[str, float] = defaultdict(float)
    for puzzle in PUZZLES:
        for solver, times in results[f"{puzzle}/sweep"].items():
            totals[solver] += times[max(times)]
    return sorted(totals.keys() - {"oracle"}, key=totals.__getitem__)


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return f"{names[0] if names else platform.machine()}, {os.cpu_count()} cores"


def draw(results: Results, output: Path) -> None:
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    figure.suptitle(f"Time to solve a solid square grid, without parsing ({processor()})")
    for puzzle, axes in zip(PUZZLES, figure.subplots(1, len(PUZZLES), sharey=True), strict=True):
        for solver, (colour, marker) in zip(["oracle", *reversed(solvers(results))], cycle(STYLES)):
            if times := results[f"{puzzle}/sweep"].get(solver):
                sides = sorted(times)
                axes.loglog(sides, [times[side] for side in sides], color=colour, marker=marker, label=solver)
        axes.set(title=puzzle, xlabel="side")
        axes.grid(alpha=0.3)
    figure.axes[0].set_ylabel("milliseconds")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right center", fontsize="small")
    figure.savefig(output, metadata={"Date": None})


def print_table(results: Results) -> None:
    subjects = [*solvers(results), *PARSERS]
    print("| input |", *(f"{subject} |" for subject in subjects))
    print("|---|" + "--:|" * len(subjects))
    for puzzle in PUZZLES:
        for group, times in results.items():
            if group.startswith(puzzle) and not group.endswith("sweep"):
                cells = (
                    f"{times[subject][1500]:.2f} |" if 1500 in times.get(subject, {}) else "|" for subject in subjects
                )
                print(f"| {group.replace('/', ', ')} |", *cells)


if __name__ == "__main__":
    measured = load(Path(sys.argv[1]))
    draw(measured, Path(sys.argv[2]))
    print_table(measured)
