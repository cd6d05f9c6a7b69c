//! Real compilers and runtimes say where a program goes wrong.

use std::fs;

use serde_json::Value;

use crate::support::{Scratch, quoted};

fn in_c(name: &str, source: &str, options: &str) -> Value {
    Scratch::new().write(name, source).run(&format!("stress cheese {name} --json {options}")).json()
}

#[track_caller]
fn assert_found(report: &Value, verdict: &str, kind: &str, line: u64) {
    let first = &report["findings"][0];
    let is_shown = first["kind"] == kind && first["line"] == line;
    // Without sanitizers, the report must say that it could not look.
    assert!(
        report["verdict"] == verdict
            && (is_shown || report["notes"].to_string().contains("sanitizers")),
        "{report}"
    );
    assert!(!report.to_string().contains("meltgrid-"), "{report}");
}

#[test]
fn a_crash_a_hang_and_a_file_each_get_their_line() {
    let crash = "int main() {\n  int *volatile nowhere = 0;\n  return *nowhere;\n}";
    assert_found(&in_c("crash.c", crash, ""), "runtime-error", "undefined-behaviour", 3);
    let hang = "void spin() {\n  for (volatile int i = 0;; i = 0) {}\n}\nint main() { spin(); }";
    assert_found(&in_c("hang.c", hang, "--time-limit 0.3"), "time-limit", "endless-loop", 2);
    let file =
        "#include <stdio.h>\nint main() {\n  freopen(\"in.txt\", \"r\", stdin);\n  puts(\"0\");\n}";
    assert_found(&in_c("file.cpp", file, ""), "wrong-answer", "reads-file", 3);
}

#[test]
fn a_read_outside_an_array_is_found_in_a_program_that_passes() {
    let right = fs::read_to_string("templates/cheese/accepted.cpp").unwrap();
    let source = right.replace(
        "side < 0 ||",
        "(side == -1 && *(volatile int*)&contacts[side] == 12345) || side < 0 ||",
    );
    let line = source.lines().position(|line| line.contains("12345")).unwrap() as u64 + 1;
    assert_found(&in_c("a.cpp", &source, "--budget 0"), "accepted", "out-of-bounds", line);
}

#[test]
fn a_toolchain_without_sanitizers_is_said_to_have_none() {
    let scratch = Scratch::new();
    scratch
        .write("cc.sh", "case \"$*\" in *sanitize*) exit 1;; esac; exec cc \"$@\"")
        .write("a.c", "int main() { return 1; }");
    let mut command = scratch.command("stress cheese a.c");
    command.env("CC", format!("sh {}", scratch.path("cc.sh").display()));
    scratch.finish(command, "").exits(1).says("no working sanitizers");
}

#[test]
fn a_compile_error_is_a_verdict_too() {
    let scratch = Scratch::new();
    scratch.write("a.c", "#include <stdio.h>\nint main() {\n  int n; scanf_s(\"%d\", &n);\n}");
    assert_found(
        &scratch.run("stress cheese a.c --json").exits(2).json(),
        "compile-error",
        "not-portable",
        3,
    );
    scratch
        .run("stress cheese a.c")
        .exits(2)
        .complains("does not compile")
        .says("a.c:3: int n; scanf_s");
}

#[test]
#[ignore = "needs every language: run by `make test-all`"]
fn programs_as_learners_write_them() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/learners");
    let table = fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [file, cause, on_line] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let (path, puzzle) = (format!("{folder}/{file}"), file.split('/').next().unwrap());
        let report = Scratch::new()
            .run(&format!("stress {puzzle} {} --json --seed 1", quoted(&path)))
            .exits(1)
            .json();
        let source = fs::read_to_string(path).unwrap();
        let is_there = |line: &Value| {
            on_line == "-"
                || line.as_u64().is_some_and(|line| {
                    source.lines().nth(line as usize - 1).unwrap().contains(on_line)
                })
        };
        let findings = report["findings"].as_array().unwrap();
        let is_found = |cause| {
            report["failure"]["mistake"] == cause
                || findings.iter().any(|found| found["kind"] == cause && is_there(&found["line"]))
        };
        assert!(cause.split(" or ").any(is_found), "{file}: {report}");
    }
}
