//! Problems of the catalogue, and the puzzle file in `docs/examples/puzzles`, against programs with and without mistakes.

use meltgrid_verify::{Puzzle, Swans};
use serde_json::Value;

use crate::support::{Scratch, quoted};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

fn stress(puzzle: &str, program: &str, mistake: &str, options: &str) -> Value {
    let scratch = Scratch::new();
    let text = |name: &str| std::fs::read_to_string(format!("{PROGRAMS}/{name}")).unwrap();
    scratch.write("program.cpp", text(&format!("{program}.cpp")));
    scratch.write("common.h", text("described/common.h"));
    scratch.write("main.cpp", format!("#define MISTAKE \"{mistake}\"\n#include \"program.cpp\"\n"));
    scratch.run(&format!("stress {} main.cpp --seed 1 --json {options}", quoted(puzzle))).json()
}

#[track_caller]
fn assert_shrunk(report: &Value, verdict: &str, most_cells: u64) {
    let cells =
        report["failure"]["rows"].as_u64().unwrap() * report["failure"]["cols"].as_u64().unwrap();
    assert!(report["verdict"] == verdict && cells <= most_cells, "{report}");
}

/// Each mistake comes with the most cells that its counter-example may keep.
fn example(puzzle: &str, number: u32, mistakes: [(&str, u64); 2]) {
    let program = format!("described/{number}");
    for (mistake, most_cells) in mistakes {
        assert_shrunk(
            &stress(puzzle, &program, mistake, "--budget 120"),
            "wrong-answer",
            most_cells,
        );
    }
    let report = stress(puzzle, &program, "none", "--budget 0.2 --time-limit 20");
    assert!(report["verdict"] == "accepted" && report["uncompared"] == 0, "{report}");
}

#[test]
fn tomato() {
    example("7576", 7576, [("one-source", 4), ("zero-before-unripe", 4)]);
}

#[test]
fn melting_cheese() {
    example("2636", 2636, [("counts-after-melting", 9), ("leaks-diagonally", 30)]);
}

#[test]
fn maze() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples/puzzles/2178/maze.toml");
    example(file, 2178, [("depth-first", 15), ("never-goes-back", 15)]);
}

#[test]
fn break_a_wall() {
    example("2206", 2206, [("start-is-not-goal", 1), ("one-seen-array", 10)]);
}

#[test]
fn safe_areas() {
    example("2468", 2468, [("always-rains", 4), ("rains-up-to-the-side", 4)]);
}

#[test]
fn fire() {
    example("4179", 4179, [("wins-a-tie", 12), ("never-burns-is-burning", 9)]);
}

#[test]
#[ignore = "slow"]
fn a_description_of_swan_lake_finds_its_named_mistakes() {
    for mistake in Swans::MISTAKES {
        let options = "--budget 120 --time-limit 0.3";
        let report =
            stress(&format!("{PROGRAMS}/described/swans.toml"), "swans", mistake.name, options);
        let verdict = report["verdict"].as_str().filter(|&verdict| verdict == "time-limit");
        assert_shrunk(&report, verdict.unwrap_or("wrong-answer"), 16);
    }
}
