//! Python's tracebacks, which list the outermost call first and end with the exception.

use super::file::{Cause, Dialect, File, Loop, Trace};
use crate::Outcome;

pub const DIALECT: Dialect =
    Dialect { is_frame: |_| true, error, lacks_memory, system_errors: &["[Errno "] };

const CAUSES: &[(&str, Cause)] = &[
    ("AssertionError", Cause::Assertion),
    ("RecursionError", Cause::DeepRecursion),
    ("FileNotFoundError", Cause::MissingFile),
];

fn error(file: File, stderr: &str) -> Option<Trace> {
    // The other order is `faulthandler`'s, which only tells where a stopped program was.
    let mut stacks = file.stacks(stderr).into_iter();
    let stack = stacks.rfind(|stack| !stack.before.contains("most recent call first"))?;
    Some(Trace::of_exception(stack.after, stack.lines.into_iter().rev().collect(), CAUSES))
}

/// Reads the report of the runner's `meltgrid_loops.py`.
pub fn watched_loop(stderr: &str) -> Option<Loop> {
    let mut parts = stderr.rsplit_once("meltgrid-loop ")?.1.lines().next()?.splitn(3, ' ');
    let lines = parts.next()?.parse().ok()?..=parts.next()?.parse().ok()?;
    Some(Loop { lines, unchanged: parts.next().unwrap_or_default().chars().take(300).collect() })
}

fn lacks_memory(outcome: &Outcome) -> bool {
    let traceback = outcome.stderr.rsplit_once("Traceback (most recent call last):\n");
    let exception =
        traceback.and_then(|(_, rest)| rest.lines().find(|line| !line.starts_with(' ')));
    exception.is_some_and(|line| line.split(':').next() == Some("MemoryError"))
}
