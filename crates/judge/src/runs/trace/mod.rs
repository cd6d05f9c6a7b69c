//! Reads what runtimes and sanitizers say when a program goes wrong. Each runtime has a file here.
//!
//! A program can print anything, and can put anything into the message of an exception. So a cause is
//! taken only from where the runtime itself writes: the type at the start of a trace's message.

pub mod c;
mod file;
mod jvm;
mod node;
mod python;
mod refusal;
mod rust;

use self::file::Dialect;
pub use self::file::{Cause, File, Loop, Trace, was_struck_down};
pub use self::refusal::refusal_in;
use crate::runs::Refusal;
use crate::runs::source::has_word;
use crate::{Ending, Outcome, Runtime};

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

/// The words with which a program throws an exception on purpose. Rust's assertions and Kotlin's
/// `require` may have a message of their own, and then look like any other.
const THROWING: [&str; 7] =
    ["raise", "throw", "panic!", "assert!", "assert_eq!", "assert_ne!", "require"];

impl<'a> File<'a> {
    pub fn new(runtime: Runtime, name: &'a str, text: &'a str) -> Self {
        Self { runtime, dialect: dialect(runtime), name, text }
    }

    /// The error that ended the program or one of its threads.
    pub fn error(self, stderr: &str) -> Option<Trace> {
        (self.dialect.error)(self, stderr)
    }

    /// The last refusal on standard error. Only a line that the runtime has worded counts.
    pub fn refusal(self, stderr: &str) -> Option<Refusal> {
        let is_of_the_system =
            |line: &&str| self.dialect.system_errors.iter().any(|mark| line.contains(mark));
        let is_indented = |line: &str| line.starts_with("    ") || line.starts_with('\t');
        let lines = stderr.lines().rev().filter(is_of_the_system);
        lines.filter(|line| !is_indented(line)).find_map(refusal_in)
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
}
