//! Rust's panics.

use super::file::{Cause, Dialect, File, Trace, was_struck_down};
use crate::Outcome;

pub const DIALECT: Dialect = Dialect {
    is_frame: |line| line.starts_with("at ") || line.starts_with(|c: char| c.is_ascii_digit()),
    error,
    lacks_memory,
    system_errors: &["Os { code: ", "Custom { kind: ", "(os error "],
};

const MISSING_FILE: &str = "Os { code: 2, kind: NotFound";

fn error(file: File, stderr: &str) -> Option<Trace> {
    // An error that `main` returns has no trace.
    let missing = format!("Error: {MISSING_FILE}");
    if let Some(line) = stderr.lines().last().filter(|line| line.starts_with(&missing)) {
        return Some(Trace::new(Cause::MissingFile, line, Vec::new()));
    }
    let mut output = stderr.lines().skip_while(|line| !line.starts_with("thread '"));
    let heading = output.next()?;
    if heading.ends_with(" has overflowed its stack") {
        return Some(Trace::new(Cause::DeepRecursion, "stack overflow", Vec::new()));
    }
    let own = file.line_named_in(heading.split_once(" panicked at ")?.1);
    let callers = file.stacks(stderr).into_iter().flat_map(|stack| stack.lines);
    let message = output.next()?;
    let cause = if message.starts_with("assertion ") {
        Cause::Assertion
    } else if message.contains(MISSING_FILE) {
        Cause::MissingFile
    } else {
        Cause::Exception
    };
    Some(Trace::new(cause, message, own.into_iter().chain(callers).collect()))
}

fn lacks_memory(outcome: &Outcome) -> bool {
    let says_so =
        |line: &str| line.starts_with("memory allocation of ") && line.ends_with(" bytes failed");
    was_struck_down(outcome) && outcome.stderr.lines().any(says_so)
}
