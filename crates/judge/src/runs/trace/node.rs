//! Node's traces.

use super::file::{Cause, Dialect, File, Trace, was_struck_down};
use crate::Outcome;

pub const DIALECT: Dialect = Dialect {
    is_frame: |line| line.starts_with("at "),
    error,
    lacks_memory,
    system_errors: &[
        "Error: E",
        "Error: connect ",
        "Error: getaddrinfo ",
        "Error: kill ",
        "Error: listen ",
    ],
};

const CAUSES: &[(&str, Cause)] = &[
    ("AssertionError", Cause::Assertion),
    ("RangeError: Maximum call stack", Cause::DeepRecursion),
    ("Error: ENOENT", Cause::MissingFile),
];

/// The status with which Node aborts on Windows.
const ABORTED: i32 = 134;

fn error(file: File, stderr: &str) -> Option<Trace> {
    let mut stacks = file.stacks(stderr).into_iter();
    let stack = stacks.find(|stack| !stack.before.contains("KEYBOARD_INTERRUPT"))?;
    Some(Trace::of_exception(stack.before, stack.lines, CAUSES))
}

fn lacks_memory(outcome: &Outcome) -> bool {
    let says_so =
        |line: &str| line.starts_with("FATAL ERROR: ") && line.ends_with("heap out of memory");
    (was_struck_down(outcome) || outcome.exit_code == Some(ABORTED))
        && outcome.stderr.lines().any(says_so)
}
