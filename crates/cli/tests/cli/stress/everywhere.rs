//! What must hold on every system. `make check-windows` runs these under Wine.

use std::fs::File;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::support::Scratch;

const STUNTS: &str = "tests/programs/stunts.c";

/// A folder with the executable, whose command is returned, and a lake whose answer is 0.
fn with_executable(source: &str) -> (Scratch, String) {
    let scratch = Scratch::new();
    let command = scratch.write("a.in", "1 2\nLL\n").compile(source.as_ref(), &[], "내 program");
    (scratch, command)
}

fn perform(scratch: &Scratch, options: &str, command: &str) -> Value {
    scratch.run(&format!("stress swans --cases a.in --json {options} -- {command}")).json()
}

#[test]
fn a_right_program_passes() {
    let (scratch, program) = with_executable("../../docs/examples/iceberg/right.c");
    scratch.run(&format!("stress iceberg --budget 0.5 -- {program}")).exits(0).says("accepted");
}

#[test]
fn a_wrong_one_is_shrunk_named_and_saved() {
    let (scratch, program) = with_executable("../../docs/examples/swans/wrong.cpp");
    let ran = scratch.run(&format!("stress swans --locale ko -- {program}")).exits(1);
    ran.says("틀렸습니다").says("joins-diagonally").says(" -- './내 program");
    assert_eq!(scratch.read("counterexamples/swans/case-001.in").len(), "2 2\nLX\nXL\n".len());
}

#[test]
fn each_stunt_gets_its_verdict() {
    let (scratch, program) = with_executable(STUNTS);
    let either = |windows, unix| if cfg!(windows) { windows } else { unix };
    for (stunt, options, verdict, crash) in [
        ("", "", "accepted", ""),
        ("fail", "", "runtime-error", "exit status: 3"),
        ("crash", "", "runtime-error", either("access violation", "SIGSEGV")),
        ("sleep", "--time-limit 0.2", "time-limit", ""),
        ("flood", "--time-limit 10", "output-limit", ""),
        ("grow", "--time-limit 10 --memory-limit 32", "memory-limit", ""),
    ] {
        let report = perform(&scratch, options, &format!("{program} {stunt}"));
        let said = report["failure"]["crash"].as_str().unwrap_or_default();
        assert!(report["verdict"] == verdict && said.contains(crash), "{stunt}: {report}");
    }
}

#[test]
fn a_small_stack_is_stated() {
    let (scratch, program) = with_executable(STUNTS);
    let arguments = format!("stress swans --cases a.in --json -- {program} recurse");
    let mut command = scratch.command(&arguments);
    if cfg!(unix) {
        command = Command::new("sh");
        command.args(["-c", &format!("ulimit -s 2048; exec \"$0\" {arguments}")]);
        command.arg(env!("CARGO_BIN_EXE_meltgrid")).current_dir(scratch.path(""));
    }
    let ran = scratch.finish(command, "").exits(1);
    let ran = ran.says("its stack is 2.0 MB, where a judge gives 256 MB");
    ran.says(if cfg!(windows) { "stack overflow (0xC00000FD)" } else { "SIG" });
}

/// Waits until no child of the stunt `child` is left.
fn assert_killed(scratch: &Scratch) {
    File::open(scratch.path("alive")).unwrap().lock().unwrap();
    assert!(!scratch.path("survived").exists());
}

#[test]
fn a_child_does_not_outlive_an_exit_or_a_time_out() {
    let (scratch, program) = with_executable(STUNTS);
    scratch.write("alive", "");
    for (end, limit, verdict) in [("", 60, "accepted"), ("sleep", 1, "time-limit")] {
        let options = format!("--time-limit {limit}");
        let report = perform(&scratch, &options, &format!("{program} child {end}"));
        assert_eq!(report["verdict"], verdict);
        assert_killed(&scratch);
    }
}

#[test]
fn a_child_does_not_outlive_our_own_death() {
    let (scratch, program) = with_executable(STUNTS);
    scratch.write("alive", "");
    let arguments = format!("stress swans --cases a.in --time-limit 600 -- {program} child sleep");
    let mut stress = scratch.command(&arguments).stderr(Stdio::null()).spawn().unwrap();
    while !scratch.path("ready").exists() {
        assert!(stress.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(10));
    }
    let is_alive = File::open(scratch.path("alive")).unwrap().try_lock().is_err();
    stress.kill().unwrap();
    stress.wait().unwrap();
    assert!(is_alive);
    assert_killed(&scratch);
}
