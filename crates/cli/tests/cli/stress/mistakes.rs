//! Real programs with each known mistake are found, shrunk and named.

use std::fs;

use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};
use serde_json::Value;

use crate::support::{Ran, Scratch};

fn with_mistake(puzzle: &str, mistake: &str, options: &str) -> Ran {
    let source = fs::read_to_string(format!("tests/programs/{puzzle}.cpp")).unwrap();
    let scratch = Scratch::new();
    scratch.write("main.cpp", format!("#define MISTAKE \"{mistake}\"\n{source}"));
    scratch.run(&format!("stress {puzzle} main.cpp --seed 1 {options}")).exits(1)
}

fn cells(failure: &Value) -> u64 {
    failure["rows"].as_u64().unwrap() * failure["cols"].as_u64().unwrap()
}

/// One build serves for all mistakes, since a command keeps its environment.
fn each_is_named<P: Puzzle>(bound: u64) {
    let (scratch, source) = (Scratch::new(), format!("tests/programs/{}.cpp", P::NAME));
    let options = ["-include", "cstdlib", "-DMISTAKE=getenv(\"MISTAKE\")"];
    let program = scratch.compile(source.as_ref(), &options, "main");
    for mistake in P::MISTAKES {
        let options = format!("--seed 1 --json --time-limit 0.3 --out {}", mistake.name);
        let mut command = scratch.command(&format!("stress {} {options} -- {program}", P::NAME));
        command.env("MISTAKE", mistake.name);
        let report = scratch.finish(command, "").exits(1).json();
        assert_eq!(report["failure"]["mistake"], mistake.name, "{report}");
        assert!(cells(&report["failure"]) <= bound, "{report}");
    }
}

#[test]
fn in_swans() {
    each_is_named::<Swans>(8);
}

#[test]
fn in_iceberg() {
    each_is_named::<Icebergs>(36);
}

#[test]
fn in_cheese() {
    each_is_named::<Cheeses>(36);
}

#[test]
#[ignore = "slow"]
fn faults_that_need_size_are_shrunk_and_not_named() {
    for (puzzle, mistake, smaller_than) in
        [("swans", "narrow-counter", 1500), ("iceberg", "caps-the-years", 10_000)]
    {
        let report = with_mistake(puzzle, mistake, "--json --budget 0 --time-limit 20").json();
        assert_eq!(report["verdict"], "wrong-answer");
        assert!(
            cells(&report["failure"]) < smaller_than && report["failure"]["mistake"].is_null(),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_slow_program_is_told_that_it_is_right() {
    with_mistake("swans", "none", "--budget 0 --time-limit 0.5")
        .says("All its answers were right")
        .says("1500")
        .says("case-001.in");
}
