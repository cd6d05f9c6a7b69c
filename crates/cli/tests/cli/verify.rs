//! `verify` and `validate`.

use crate::support::{LAKE, Scratch};

#[test]
fn shows_every_solver_and_checks_recorded_answers() {
    let scratch = Scratch::new();
    scratch
        .write("set/a.in", LAKE)
        .write("set/a.out", "\u{feff}2\r\n")
        .write("set/notes.txt", "no grid");
    scratch.write("set/deep/b.in", LAKE).write("set/deep/b.ans", b"\xff\xfe2\0\r\0\n\0");
    let ran = scratch.run("verify swans set").exits(0).says("2 inputs: 2 ok");
    for row in [
        "  oracle           2",
        "  plain-frontier   2",
        "  plain-union-find 2",
        "  frontier         2",
        "  union-find       2",
        "  bitset           2",
        "  proof            2",
        "  expected         2",
    ] {
        assert_eq!(ran.stdout.matches(row).count(), 2, "{}", ran.stdout);
    }
    assert!(
        !scratch
            .pipe("verify swans --skip-oracle", LAKE)
            .exits(0)
            .says("oracle skipped")
            .says("checked")
            .stdout
            .contains("oracle  ")
    );
}

#[test]
fn a_bad_file_is_reported_and_the_rest_still_run() {
    let scratch = Scratch::new();
    scratch.write("a.in", "1 2\nL?").write("b.in", LAKE);
    scratch
        .run("verify swans a.in gone.in b.in")
        .exits(2)
        .complains("a.in:2:2")
        .complains("gone.in")
        .says("ok b.in");

    scratch.write("b.out", "2").write("b.ans", "3");
    let report = scratch.run("verify swans a.in b.in --json").exits(1).json();
    assert_eq!([&report["passed"], &report["failed"], &report["errors"]], [0, 1, 1]);
    assert_eq!(report["files"][0]["error"]["column"], 2);
    assert_eq!(report["files"][1]["status"], "mismatch");
    assert_eq!(report["files"][1]["solvers"][3]["answer"], 2);
    assert_eq!(report["files"][1]["proof"], "checked");

    scratch
        .write("b.ans", "two")
        .run("verify swans b.in")
        .exits(2)
        .complains("found `two`, expected one integer");
    scratch
        .write("empty/notes.txt", "")
        .run("verify swans empty")
        .exits(2)
        .complains("no `.in` files");
}

#[test]
fn random_grids() {
    let scratch = Scratch::new();
    for puzzle in ["swans", "iceberg", "cheese"] {
        scratch
            .run(&format!("verify {puzzle} --random 50 --seed 9"))
            .exits(0)
            .says("50 grids (replay with --seed 9)")
            .says("a proof of each answer was checked");
        let report = scratch
            .run(&format!("verify {puzzle} --random 20 --size 17x65 --json"))
            .exits(0)
            .json();
        assert!(report["cases"] == 20 && report["seed"].is_u64() && report["failure"].is_null());
        assert_eq!(report["proof"], "checked");
    }
    scratch
        .run("verify iceberg --random 1 --size 2x9")
        .exits(2)
        .complains("no family of iceberg fits 2x9");
    scratch.run("verify swans a.in --seed 1").exits(2);
}

#[test]
fn validate_names_the_rule_and_the_place() {
    let scratch = Scratch::new();
    scratch.write("good.in", LAKE).write("windows.in", LAKE.replace('\n', "\r\n"));
    scratch.run("validate swans good.in").exits(0).says("valid   good.in");
    scratch.run("validate swans good.in gone.in").exits(2).complains("gone.in");
    scratch
        .run("validate swans windows.in gone.in good.in")
        .exits(1)
        .says("[layout]")
        .says("windows.in:1:4")
        .says("valid   good.in");
    scratch.run("validate swans").exits(1).says("<stdin>:1:1");
}
