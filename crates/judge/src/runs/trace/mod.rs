//! Reads what runtimes and sanitizers say when a program goes wrong. Each runtime has a file here.
//!
//! A program can print anything, and can put anything into the message of an exception. So a cause is
//! taken only from where the runtime itself writes: the type at the start of a trace's message.

pub mod c;
mod jvm;
mod node;
mod python;
mod rust;

use std::ops::RangeInclusive;

use crate::runs::source::{has_word, is_in_word};
use crate::{Ending, Outcome, Runtime};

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
    pub name: &'a str,
    pub text: &'a str,
}

/// How one runtime reports.
struct Dialect {
    /// Whether an indented line, without its indentation, is part of a list of calls.
    is_frame: fn(&str) -> bool,
    error: fn(File, &str) -> Option<Trace>,
    /// Whether a run that crashed did so for lack of memory.
    lacks_memory: fn(&Outcome) -> bool,
}

fn dialect(runtime: Runtime) -> Dialect {
    match runtime {
        Runtime::C => c::DIALECT,
        Runtime::Rust => rust::DIALECT,
        Runtime::Jvm => jvm::DIALECT,
        Runtime::CPython | Runtime::PyPy => python::DIALECT,
        Runtime::Node => node::DIALECT,
    }
}

/// Whether a runtime says that it ran out of memory. With no runtime given, any of them may.
pub fn lacks_memory(runtime: Option<Runtime>, outcome: &Outcome) -> bool {
    let any = [Runtime::C, Runtime::Rust, Runtime::Jvm, Runtime::CPython, Runtime::Node];
    let runtimes = if runtime.is_some() { runtime.as_slice() } else { &any };
    matches!(outcome.ending, Ending::Crashed(_))
        && runtimes.iter().any(|&runtime| (dialect(runtime).lacks_memory)(outcome))
}

/// Whether the system ended a run, by a signal on Unix or with the status of a crash on Windows.
pub fn was_struck_down(outcome: &Outcome) -> bool {
    outcome.exit_code.is_none_or(|code| code < 0)
}

/// The words with which a program throws an exception on purpose. Rust's assertions and Kotlin's
/// `require` may have a message of their own, and then look like any other.
const THROWING: [&str; 7] =
    ["raise", "throw", "panic!", "assert!", "assert_eq!", "assert_ne!", "require"];

/// One list of calls, with the lines of text before and after it.
struct Stack<'a> {
    before: &'a str,
    /// The lines of the user's file that it passes through, as printed.
    lines: Vec<usize>,
    after: &'a str,
}

impl Trace {
    /// `causes` gives the types of exception that say more than that there was one.
    fn of_exception(message: &str, lines: Vec<usize>, causes: &[(&str, Cause)]) -> Self {
        let known = causes.iter().find(|(start, _)| message.trim_start().starts_with(start));
        Self::new(known.map_or(Cause::Exception, |&(_, cause)| cause), message, lines)
    }

    fn new(cause: Cause, message: &str, lines: Vec<usize>) -> Self {
        Self { cause, message: message.trim().chars().take(200).collect(), lines }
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
    /// The error that ended the program or one of its threads.
    pub fn error(self, stderr: &str) -> Option<Trace> {
        (dialect(self.runtime).error)(self, stderr)
    }

    /// Whether a run crashed without meaning to. See [`Outcome::is_accident`].
    pub fn is_accident(self, outcome: &Outcome) -> bool {
        if !matches!(outcome.ending, Ending::Crashed(_)) {
            return false;
        }
        let Some(trace) = self.error(&outcome.stderr) else { return was_struck_down(outcome) };
        // A build as the judge's gives no line for an exception of C++, so the whole file must serve.
        let code = trace.line().and_then(|line| self.line(line)).unwrap_or(self.text);
        let is_thrown = THROWING.iter().any(|word| has_word(code, word));
        trace.cause != Cause::Assertion && !(trace.cause == Cause::Exception && is_thrown)
    }

    /// Where an inspected program was when it was stopped, from the innermost call outwards.
    pub fn position(self, stderr: &str) -> Vec<usize> {
        let stacks = self.stacks(stderr);
        let running =
            stacks.iter().position(|stack| stack.before.contains(jvm::RUNNING)).unwrap_or(0);
        stacks.into_iter().nth(running).map_or(Vec::new(), |stack| stack.lines)
    }

    /// The loop that an inspected program went round while it was watched, if it was still in that loop
    /// when it was stopped. Only Python is watched.
    pub fn endless_loop(self, stderr: &str) -> Option<Loop> {
        let is_python = matches!(self.runtime, Runtime::CPython | Runtime::PyPy);
        let watched = python::watched_loop(stderr).filter(|_| is_python)?;
        let mut stopped_at = self.stacks(stderr).into_iter().flat_map(|stack| stack.lines);
        stopped_at.any(|line| watched.lines.contains(&line)).then_some(watched)
    }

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

    fn is_frame(self, line: &str) -> bool {
        line.starts_with([' ', '\t']) && (dialect(self.runtime).is_frame)(line.trim_start())
    }

    /// Each list of calls that passes through this file. Another thread's list, or the cause of an
    /// exception, is a list of its own.
    fn stacks(self, stderr: &str) -> Vec<Stack<'_>> {
        let output: Vec<&str> = stderr.lines().collect();
        let (mut stacks, mut end) = (Vec::new(), 0);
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
