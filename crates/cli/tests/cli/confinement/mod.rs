//! What a judged program may touch. Every file, listener and process that one aims at is the test's own.
//!
//! These tests need Linux 6.2 or later with Landlock, so they are ignored in a plain run.

mod classmates;
mod refusals;
mod runtimes;
mod scratch;
mod system;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::Scratch;

/// The versions of Landlock that are asked for: the kernel's own, and the oldest that is supported.
const VERSIONS: [&str; 2] = ["99", "3"];
const VERSION_VARIABLE: &str = "MELTGRID_LANDLOCK_ABI";

const HEADERS: &str = "dirent errno fcntl linux/fs netinet/in signal stdio stdlib string sys/file sys/inotify \
    sys/ioctl sys/mman sys/prctl sys/resource sys/socket sys/stat sys/syscall sys/un sys/wait unistd utime";

/// A folder with a lake, whose answer is 2.
fn with_a_lake() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.in", crate::support::LAKE);
    scratch
}

fn in_c(body: &str) -> String {
    let includes =
        String::from_iter(HEADERS.split(' ').map(|name| format!("#include <{name}.h>\n")));
    format!("#define _GNU_SOURCE\n{includes}int main() {{ {body} }}\n")
}

/// A program that is right only if the condition holds.
fn right_if(condition: &str) -> String {
    in_c(&format!("puts(({condition}) ? \"2\" : \"0\");"))
}

/// Each student's verdict.
fn verdicts(report: &Value) -> BTreeMap<String, String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let rows = report["submissions"].as_array().unwrap().iter();
    rows.map(|row| (text(&row["student"]), text(&row["verdict"]))).collect()
}

#[track_caller]
fn assert_all(report: &Value, count: usize, verdict: &str) {
    let mut others = verdicts(report);
    assert_eq!(others.len(), count, "{report}");
    others.retain(|_, own| own != verdict);
    assert!(others.is_empty(), "{others:?}\n{report}");
}
