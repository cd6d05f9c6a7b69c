//! A user's file, and the lists of calls through it that a runtime prints.

use std::ops::RangeInclusive;

use crate::runs::source::is_in_word;
use crate::{Outcome, Runtime};

/// What went wrong, and where in the user's file.
#[derive(Debug, PartialEq, Eq)]
pub struct Trace {
    pub cause: Cause,
    pub message: String,
    /// From the innermost call outwards.
    pub lines: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Exception,
    Assertion,
    DeepRecursion,
    MissingFile,
    Uninitialised,
    OutOfBounds,
    UndefinedBehaviour,
}

/// A loop that a program was seen to go round without leaving it.
#[derive(Debug, PartialEq, Eq)]
pub struct Loop {
    pub lines: RangeInclusive<usize>,
    /// The variables that were the same at the start of every round, as in `found = 0, queue = []`.
    pub unchanged: String,
}

/// A user's source file, which traces are expected to call by its name alone.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub runtime: Runtime,
    pub(super) dialect: Dialect,
    pub name: &'a str,
    pub text: &'a str,
}

/// How one runtime reports.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// Whether an indented line, without its indentation, is part of a list of calls.
    pub is_frame: fn(&str) -> bool,
    pub error: fn(File, &str) -> Option<Trace>,
    /// Whether a run that crashed did so for lack of memory.
    pub lacks_memory: fn(&Outcome) -> bool,
    /// A line that holds one of these passes on an error of the system.
    pub system_errors: &'static [&'static str],
}

/// Whether the system ended a run, by a signal on Unix or with the status of a crash on Windows.
pub fn was_struck_down(outcome: &Outcome) -> bool {
    outcome.exit_code.is_none_or(|code| code < 0)
}

/// As much of a runtime's message as a finding quotes.
pub(super) fn shortened(message: &str) -> String {
    message.trim().chars().take(200).collect()
}

/// One list of calls, with the lines of text before and after it.
pub struct Stack<'a> {
    pub before: &'a str,
    /// The lines of the user's file that it passes through, as printed.
    pub lines: Vec<usize>,
    pub after: &'a str,
}

impl Trace {
    /// `causes` gives the types of exception that say more than that there was one.
    pub(super) fn of_exception(message: &str, lines: Vec<usize>, causes: &[(&str, Cause)]) -> Self {
        let known = causes.iter().find(|(start, _)| message.trim_start().starts_with(start));
        Self::new(known.map_or(Cause::Exception, |&(_, cause)| cause), message, lines)
    }

    pub(super) fn new(cause: Cause, message: &str, lines: Vec<usize>) -> Self {
        Self { cause, message: shortened(message), lines }
    }

    /// The line to show: the one that a recursion passed most often, or else the innermost.
    pub fn line(&self) -> Option<usize> {
        let count = |line: &usize| self.lines.iter().filter(|&other| other == line).count();
        match self.cause {
            Cause::DeepRecursion => self.lines.iter().rev().copied().max_by_key(count),
            _ => self.lines.first().copied(),
        }
    }
}

impl<'a> File<'a> {
    /// Standard error without the runtime's own frames and advice.
    pub fn own_part(self, stderr: &str) -> String {
        const ADVICE: [&str; 3] = ["Node.js v", "note: run with `RUST_BACKTRACE", "node:"];
        let has_trace = !self.stacks(stderr).is_empty();
        let is_python = matches!(self.runtime, Runtime::CPython | Runtime::PyPy);
        let mut is_own = true;
        let is_kept = |line: &&str| {
            if !has_trace || !self.is_frame(line) {
                is_own = true;
                return !ADVICE.iter().any(|start| line.starts_with(start));
            }
            // Python follows each frame with the text of its line, which goes or stays with it.
            if !is_python || line.starts_with("  File \"") {
                is_own = self.line_named_in(line).is_some();
            }
            is_own
        };
        let mut kept: Vec<&str> = stderr.lines().filter(is_kept).collect();
        if has_trace {
            kept.dedup();
        }
        kept.join("\n")
    }

    /// The text of a line, counted from 1.
    pub fn line(self, number: usize) -> Option<&'a str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The line of this file that a compiler or a runtime names in one line of its output.
    pub fn line_named_in(self, output: &str) -> Option<usize> {
        output.match_indices(self.name).find_map(|(start, name)| {
            let rest = &output[start + name.len()..];
            let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
            let is_whole =
                !output[..start].ends_with(|c: char| is_in_word(c) || c == '/' || c == '\\');
            let number = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            (is_whole && self.line(number).is_some()).then_some(number)
        })
    }

    pub(super) fn is_frame(self, line: &str) -> bool {
        line.starts_with([' ', '\t']) && (self.dialect.is_frame)(line.trim_start())
    }

    /// Each list of calls that passes through this file. Another thread's list, or the cause of an
    /// exception, is a list of its own.
    pub(super) fn stacks(self, stderr: &str) -> Vec<Stack<'_>> {
        let output: Vec<&str> = stderr.lines().collect();
        let mut stacks = Vec::new();
        let mut end = 0;
        for run in output.chunk_by(|a, b| self.is_frame(a) == self.is_frame(b)) {
            let before = if end > 0 { output[end - 1] } else { "" };
            end += run.len();
            let lines: Vec<usize> =
                run.iter().filter_map(|line| self.line_named_in(line)).collect();
            if self.is_frame(run[0]) && !lines.is_empty() {
                stacks.push(Stack { before, lines, after: output.get(end).copied().unwrap_or("") });
            }
        }
        stacks
    }
}
