//! The traces of Java and Kotlin.

use super::file::{Cause, Dialect, File, Trace};
use crate::Outcome;

pub const DIALECT: Dialect = Dialect {
    is_frame: |line| ["at ", "... ", "- "].iter().any(|start| line.starts_with(start)),
    error,
    lacks_memory,
    system_errors: &["java.io.", "java.net.", "java.nio."],
};

/// In a dump of the threads, this stands above the calls of one that is at work.
pub const RUNNING: &str = "RUNNABLE";

const CAUSES: &[(&str, Cause)] = &[
    ("java.lang.AssertionError", Cause::Assertion),
    ("java.lang.StackOverflowError", Cause::DeepRecursion),
    ("java.io.FileNotFoundException", Cause::MissingFile),
    ("java.nio.file.NoSuchFileException", Cause::MissingFile),
];

fn error(file: File, stderr: &str) -> Option<Trace> {
    // A dump of the threads is no error, and the last cause is the first thing that went wrong.
    let mut stacks = file.stacks(stderr);
    stacks.retain(|stack| !stack.before.contains("Thread.State"));
    let last_cause = stacks.iter().rposition(|stack| stack.before.starts_with("Caused by"));
    let stack = stacks.into_iter().nth(last_cause.unwrap_or(0))?;
    Some(Trace::of_exception(
        exception_in(stack.before).unwrap_or(stack.before),
        stack.lines,
        CAUSES,
    ))
}

/// With no memory left to print a trace, the JVM writes only `Exception: ` and the type.
fn lacks_memory(outcome: &Outcome) -> bool {
    let exceptions =
        outcome.stderr.lines().map(|line| exception_in(line).or(line.strip_prefix("Exception: ")));
    exceptions.flatten().any(|exception| exception.starts_with("java.lang.OutOfMemoryError"))
}

pub(super) fn exception_in(line: &str) -> Option<&str> {
    let uncaught = || Some(line.strip_prefix("Exception in thread \"")?.split_once("\" ")?.1);
    line.strip_prefix("Caused by: ").or_else(uncaught)
}
