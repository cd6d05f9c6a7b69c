//! What the machine does to a build or a run is never held against the program.

use std::process::Command;

use crate::support::{LAKE, Scratch};

const RIGHT: &str = "int main() { puts(\"2\"); }";

#[test]
fn a_compiler_that_the_machine_fails_gives_no_verdict_and_no_mark() {
    let full_disk = "echo 'ld: final link failed: No space left on device' >&2; exit 1";
    for (failure, cause) in [
        ("kill -9 $$", "killed from outside"),
        ("kill -SEGV $$", "SIGSEGV"),
        (full_disk, "No space left"),
    ] {
        let scratch = Scratch::new();
        scratch.write("a.c", RIGHT).write("a.in", LAKE).write("cc.sh", failure);
        let run = |arguments: &str| {
            let mut command = scratch.command(arguments);
            command.env("CC", format!("sh {}", scratch.path("cc.sh").display()));
            scratch.finish(command, "").exits(2)
        };
        let report = run("stress swans a.c --json").complains(cause).json();
        assert_eq!(
            [&report["verdict"], &report["not_judged"]["at_fault"]],
            ["not-judged", "machine"]
        );
        run("grade swans a.c --cases a.in").says("not graded").says(cause);
    }
}

#[test]
fn a_programs_own_words_in_a_compile_error_do_not_excuse_it() {
    let scratch = Scratch::new();
    scratch.write("a.c", "#error No space left on device");
    scratch.run("stress swans a.c").exits(2).says("compile error");
}

#[test]
fn a_program_that_is_killed_from_outside_is_not_judged() {
    Scratch::new()
        .run("stress swans -- sh -c 'kill -9 $$'")
        .exits(2)
        .says("not judged")
        .complains("killed from outside");
}

/// The program shares one core with eight others, so its 0.15 s take longer on the clock than any
/// program may sleep.
#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_processor_is_not_the_programs_time() {
    let scratch = Scratch::new();
    scratch.write("a.in", LAKE).write(
        "a.c",
        "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC * 0.15); puts(\"2\"); }",
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let core = cores.trim().split([',', '-']).next().unwrap();
    let on_one_core = |program: &str| {
        let mut command = Command::new("taskset");
        command.args(["-c", core, program]).current_dir(scratch.path(""));
        command
    };
    let mut load = Vec::from_iter(
        (0..8).map(|_| on_one_core("yes").stdout(std::process::Stdio::null()).spawn().unwrap()),
    );
    let mut stress = on_one_core(env!("CARGO_BIN_EXE_meltgrid"));
    let report =
        stress.args(["stress", "swans", "a.c", "--cases", "a.in", "--time-limit", "0.2"]).output();
    load.iter_mut().for_each(|process| _ = process.kill().and_then(|()| process.wait()));
    assert!(report.as_ref().unwrap().status.success(), "{report:?}");
}

#[test]
fn a_case_that_cannot_be_saved_leaves_nothing() {
    let scratch = Scratch::new();
    // The input fits in the limit on a file's size, and the reference's long answer does not.
    scratch.write("long.c", "int main() { for (int i = 0; i < 900000; i++) putchar('7'); }");
    scratch.write("p.toml", "header = 'side'\nside = [1, 1]\nseparator = ''\ncells = [{ value = '.' }]\nreference = 'long.c'");
    let mut command = Command::new("sh");
    let script = "trap '' XFSZ; ulimit -S -f 100; exec \"$0\" stress p.toml --out saved -- echo 1";
    command.args(["-c", script, env!("CARGO_BIN_EXE_meltgrid")]).current_dir(scratch.path(""));
    scratch.finish(command, "").exits(1).complains("cannot save the case");
    assert_eq!(crate::support::names_in(&scratch.path("saved")), [""; 0]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_limit_of_the_shell_is_not_the_programs_fault() {
    let scratch = Scratch::new();
    scratch.write("a.in", LAKE).write("a.py", "cells = bytearray(450 << 20)\nprint(2)");
    scratch.write(
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.print(2); } }",
    );
    for source in ["Main.java", "a.py"] {
        let mut command = Command::new("sh");
        let script = "ulimit -v 400000; exec \"$0\" stress swans $1 --cases a.in --jobs 1 --json";
        command
            .args(["-c", script, env!("CARGO_BIN_EXE_meltgrid"), source])
            .current_dir(scratch.path(""));
        let ran = scratch.finish(command, "").exits(2).complains("ulimit");
        assert!(
            ran.json()["verdict"] == "not-judged" && !ran.stderr.contains("install"),
            "{}",
            ran.stderr
        );
    }
}
