"""Tests the tests: plants one fault at a time in a copy of the project, and sees whether it is caught.

`solvers` runs `claim.rs` on the faults of `crates/solvers/faults.toml`, with the seed of CI and with fresh ones.
`parser` runs the fuzzer on those of `crates/grid/faults.toml`. `proofs` runs the steps of `make prove` on
those of `crates/proof/faults.toml`. `fit` only checks that all still fit the code.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "target" / "faults" / "project"
LEAN = COPY / "crates" / "proof" / "lean"
TESTS = {"swans": "on_lakes", "iceberg": "on_icebergs"}
# The crate whose `faults.toml` each subject plants.
CRATES = {"solvers": "solvers", "parser": "grid", "proofs": "proof"}
# A run of the claim that takes longer than this hangs, which does not count as catching the fault.
CLAIM_SECONDS = 600
FUZZ_SECONDS = 60
# A fault may be missed in one fresh run of so many.
RUNS_FOR_A_MISS = 20


@dataclass
class Fault:
    name: str
    kind: str
    file: Path
    old: str
    new: str
    puzzle: str


def faults_of(crate: str, names: list[str]) -> list[Fault]:
    folder = Path("crates") / crate
    faults = []
    for name, row in tomllib.loads((ROOT / folder / "faults.toml").read_text()).items():
        file = folder / row["file"]
        if (ROOT / file).read_text().count(row["old"]) != 1:
            sys.exit(f"{name}: {file} does not hold exactly one `{row['old']}`; update {folder}/faults.toml")
        faults.append(Fault(name, row["kind"], file, row["old"], row["new"], row.get("puzzle", file.parent.name)))
    if unknown := set(names) - {fault.name for fault in faults}:
        sys.exit(f"{folder}/faults.toml has no {', '.join(unknown)}")
    return [fault for fault in faults if fault.name in names or not names]


def copy_the_project() -> None:
    """Files that have not changed keep their times, so that cargo need not build them again."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        original, copy = ROOT / name, COPY / name
        if original.is_file() and not (copy.exists() and copy.read_bytes() == original.read_bytes()):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(original, copy)


@contextmanager
def planted(fault: Fault) -> Iterator[None]:
    path = COPY / fault.file
    sound = path.read_text()
    path.write_text(sound.replace(fault.old, fault.new))
    try:
        yield
    finally:
        path.write_text(sound)


def build(command: list[str], folder: Path = COPY) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"`{' '.join(command)}` failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build_the_claim() -> str:
    report = build(["cargo", "test", "--no-run", "--test", "claim", "--message-format", "json-render-diagnostics"])
    built = (json.loads(line) for line in report.splitlines())
    return next(str(it["executable"]) for it in built if it.get("target", {}).get("name") == "claim")


def claim_fails(claim: str, tests: list[str], is_in_ci: bool) -> bool:
    """No failure is shrunk, and none is saved for the next run to replay."""
    settings = {name: value for name, value in os.environ.items() if name != "CI" and "PROPTEST" not in name}
    settings |= {"PROPTEST_MAX_SHRINK_ITERS": "0", "PROPTEST_DISABLE_FAILURE_PERSISTENCE": "1"}
    if is_in_ci:
        settings["CI"] = "1"
    try:
        done = subprocess.run([claim, *tests], env=settings, capture_output=True, timeout=CLAIM_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return b"minimal failing input" in done.stdout


def try_the_claim(faults: list[Fault], fresh_runs: int) -> bool:
    if claim_fails(build_the_claim(), [], is_in_ci=True):
        sys.exit("the claim fails with no fault planted")
    print("| Fault | Kind | With the seed of CI | In fresh runs |\n|---|---|---|--:|", flush=True)
    are_all_caught = True
    for fault in faults:
        with planted(fault), ThreadPoolExecutor(os.cpu_count()) as pool:
            claim = build_the_claim()
            runs = [pool.submit(claim_fails, claim, [TESTS[fault.puzzle]], run == 0) for run in range(1 + fresh_runs)]
            in_ci, *fresh = (run.result() for run in runs)
        print(f"| `{fault.name}` | {fault.kind} | {'caught' if in_ci else 'MISSED'} | {sum(fresh)} of {fresh_runs} |")
        sys.stdout.flush()
        are_all_caught &= in_ci and fresh.count(False) <= fresh_runs // RUNS_FOR_A_MISS
    return are_all_caught


def seconds_to_a_finding() -> float | None:
    """Each run starts from the seeds alone. The build is not timed."""
    build(["cargo", "+nightly", "fuzz", "build", "parser"])
    with tempfile.TemporaryDirectory() as corpus:
        command = ["cargo", "+nightly", "fuzz", "run", "parser", corpus, "--", f"-max_total_time={FUZZ_SECONDS}"]
        start = time.monotonic()
        done = subprocess.run(command, cwd=COPY, capture_output=True)
        seconds = time.monotonic() - start
    if done.returncode != 0 and not re.search(rb"^thread .* panicked at ", done.stderr, re.MULTILINE):
        sys.exit(f"the fuzzer stopped for another reason:\n{done.stderr.decode(errors='replace')}")
    return seconds if done.returncode != 0 else None


def try_the_fuzzer(faults: list[Fault], runs: int) -> bool:
    if seconds_to_a_finding() is not None:
        sys.exit(f"the fuzzer fails with no fault planted; see {COPY}/fuzz/artifacts")
    print("| Fault | Kind | Seconds to find it |\n|---|---|--:|", flush=True)
    are_all_found = True
    for fault in faults:
        with planted(fault):
            times = [seconds_to_a_finding() for _ in range(runs)]
        shown = ", ".join("MISSED" if seconds is None else f"{seconds:.1f}" for seconds in times)
        print(f"| `{fault.name}` | {fault.kind} | {shown} |", flush=True)
        are_all_found &= None not in times
    return are_all_found


def what_stops_the_proving() -> str | None:
    """The first step that fails, or none. A fault that does not even compile would show nothing, so it is an error."""
    build(["lake", "build", "models"], LEAN)
    proofs = subprocess.run(["lake", "build"], cwd=LEAN, capture_output=True, text=True)
    if proofs.returncode != 0:
        return "; ".join(re.findall(r"^- (\S+)$", proofs.stdout + proofs.stderr, re.MULTILINE))
    tests = ["cargo", "test", "--lib", "against_lean"]
    build([*tests, "--no-run"])
    comparisons = [*tests, "--", "--ignored", "--skip", "checkers::"]
    done = subprocess.run(comparisons, cwd=COPY, capture_output=True, text=True)
    if done.returncode != 0:
        return "; ".join(sorted(re.findall(r"^test against_lean::(\S+) \.\.\. FAILED$", done.stdout, re.MULTILINE)))
    return None


def try_the_proofs(faults: list[Fault]) -> bool:
    if what_stops_the_proving() is not None:
        sys.exit(f"the proving fails with no fault planted; see {COPY}")
    print("| Fault | Kind | What fails |\n|---|---|---|", flush=True)
    are_all_caught = True
    for fault in faults:
        with planted(fault):
            failed = what_stops_the_proving()
        print(f"| `{fault.name}` | {fault.kind} | {failed or 'MISSED'} |", flush=True)
        are_all_caught &= bool(failed)
    return are_all_caught


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("subject", choices=[*CRATES, "fit"])
    parser.add_argument("names", nargs="*", help="the faults to plant [default: all]")
    parser.add_argument("--runs", type=int, help="fresh runs for each fault [default: 20 of the claim, 3 fuzzed]")
    arguments = parser.parse_args()
    if arguments.subject == "fit":
        print(sum(len(faults_of(crate, [])) for crate in CRATES.values()), "faults fit the code")
        return
    faults = faults_of(CRATES[arguments.subject], arguments.names)
    copy_the_project()
    if arguments.subject == "solvers":
        are_all_caught = try_the_claim(faults, 20 if arguments.runs is None else arguments.runs)
    elif arguments.subject == "parser":
        are_all_caught = try_the_fuzzer(faults, arguments.runs or 3)
    else:
        are_all_caught = try_the_proofs(faults)
    if not are_all_caught:
        sys.exit("some faults were missed")


if __name__ == "__main__":
    main()
