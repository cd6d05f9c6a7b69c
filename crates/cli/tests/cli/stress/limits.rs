//! Programs that misbehave get the right verdict, and leave nothing behind.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::support::{Scratch, names_in};

/// The smallest lake, so that there is nothing to shrink. Its answer is 0.
const SMALLEST: &str = "1 2\nLL\n";

fn in_c(scratch: &Scratch, body: &str, options: &str) -> Value {
    let headers = ["stdio", "stdlib", "string", "unistd"]
        .map(|name| format!("#include <{name}.h>\n"))
        .concat();
    scratch.write("a.c", format!("{headers}int main() {{ {body} }}")).write("a.in", SMALLEST);
    scratch.run(&format!("stress swans a.c --cases a.in --json {options}")).json()
}

/// `everywhere.rs` has the plainer ways to fail.
#[test]
fn verdicts() {
    for (body, verdict) in [
        ("for (;;);", "time-limit"),
        ("close(1); close(2); sleep(600);", "time-limit"),
        ("for (;;) fputs(\"debug\", stderr);", "time-limit"),
        ("puts(\"0\"); return 3;", "runtime-error"),
        ("puts(\"00\");", "wrong-answer"),
        ("puts(\" 0 \\r\\n\");", "accepted"),
    ] {
        assert_eq!(
            in_c(&Scratch::new(), body, "--time-limit 0.3 --memory-limit 16")["verdict"],
            verdict,
            "{body}"
        );
    }
}

#[test]
fn a_hang_that_needs_size_is_shrunk_and_not_called_slow() {
    let scratch = Scratch::new();
    scratch.write("tall.in", format!("1500 1\nL\nL\n{}", ".\n".repeat(1498)));
    let body = "int rows; scanf(\"%d\", &rows); while (rows > 1000); puts(\"0\");";
    let failure = &in_c(&scratch, body, "--cases tall.in --time-limit 0.3")["failure"];
    assert!(
        failure["shrinking"] != "not-shrunk" && failure["rows"].as_u64() < Some(1500),
        "{failure}"
    );
}

#[test]
fn a_crash_shows_the_signal_and_standard_error() {
    let report = in_c(&Scratch::new(), "fputs(\"last words\", stderr); abort();", "");
    assert!(report["failure"]["crash"].as_str().unwrap().contains("SIGABRT"));
    assert_eq!(report["failure"]["stderr"], "last words");
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_judged_by_the_memory_that_it_touches() {
    let scratch = Scratch::new();
    for (megabytes, verdict) in [(100, "accepted"), (300, "memory-limit")] {
        let source = format!(
            "class Main {{ public static void main(String[] a) {{ \
                byte[] zeros = new byte[{megabytes} << 20]; System.out.print(zeros[0]); }} }}"
        );
        scratch.write("Main.java", source).write("a.in", SMALLEST);
        assert_eq!(
            scratch.run("stress swans Main.java --cases a.in --memory-limit 250 --json").json()["verdict"],
            verdict
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn pages_that_processes_share_count_once() {
    let body = "char *volatile p = malloc(50 << 20); memset(p, 1, 50 << 20); \
        if (fork() && fork()) { usleep(200000); puts(\"0\"); } else pause();";
    assert_eq!(in_c(&Scratch::new(), body, "--memory-limit 128")["verdict"], "accepted");
}

/// Our own process holds the big lakes, which must not count against a program that ignores them.
#[test]
fn memory_is_the_programs_own() {
    let scratch = Scratch::new();
    let lake = scratch.run("gen swans --family open").stdout;
    (0..8).for_each(|copy| _ = scratch.write(&format!("big/{copy}.in"), &lake));
    let report = in_c(&scratch, "puts(\"0\");", "--cases big --memory-limit 8");
    assert!(report["verdict"] == "accepted" && report["cases"] == 9, "{report}");
}

fn is_alive(pid: &str) -> bool {
    Command::new("sh")
        .args(["-c", "kill -0 $0", pid])
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

/// C that leaves a sleeping grandchild in a session of its own, whose id it records. A confined
/// program could do neither.
fn daemon(scratch: &Scratch) -> String {
    let record = format!(
        "FILE *f = fopen({:?}, \"a\"); fprintf(f, \"%d\\n\", getpid()); fclose(f);",
        scratch.path("pids")
    );
    format!(
        "int p[2]; pipe(p); if (!fork()) {{ setsid(); if (fork()) return 0; {record} write(p[1], p, 1); sleep(600); }} read(p[0], p + 1, 1);"
    )
}

#[test]
fn no_process_outlives_an_exit_or_a_time_out() {
    for (end, verdict) in [("puts(\"0\");", "accepted"), ("for (;;);", "time-limit")] {
        let scratch = Scratch::new();
        assert_eq!(
            in_c(&scratch, &(daemon(&scratch) + end), "--time-limit 0.3 --unconfined")["verdict"],
            verdict
        );
        assert!(!scratch.read("pids").lines().any(is_alive));
    }
}

#[test]
fn a_program_that_keeps_forking_is_stopped() {
    let report = in_c(
        &Scratch::new(),
        "for (int i = 0; i < 200 && fork(); i++); sleep(600);",
        "--time-limit 5 --memory-limit 1000",
    );
    assert_eq!(report["failure"]["crash"], "it started over 64 processes");
}

#[test]
fn nothing_outlives_ctrl_c() {
    for signal in ["INT", "TERM", "QUIT"] {
        let scratch = Scratch::new();
        scratch.write(
            "a.c",
            format!(
                "#include <stdio.h>\n#include <unistd.h>\nint main() {{ {} sleep(600); }}",
                daemon(&scratch)
            ),
        );
        let mut stress = scratch
            .command("stress swans a.c --time-limit 600 --unconfined")
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while !std::fs::read_to_string(scratch.path("pids")).is_ok_and(|pids| pids.ends_with('\n'))
        {
            assert!(stress.try_wait().unwrap().is_none());
            sleep(Duration::from_millis(10));
        }
        Command::new("sh")
            .args(["-c", "kill -s $0 $1", signal, &stress.id().to_string()])
            .status()
            .unwrap();
        assert_eq!(stress.wait().unwrap().code(), Some(130));
        assert!(!scratch.read("pids").lines().any(is_alive));
        assert_eq!(names_in(scratch.temporary.path()), [""; 0]);
    }
}
