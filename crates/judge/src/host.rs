//! All that the judge asks of the world.

use std::time::Duration;

use meltgrid_grid::Size;

/// Runs programs and tells the time.
pub trait Host {
    /// Why a program could not be run at all.
    type Error;

    /// Runs a program on an input, and stops it at its limits.
    fn run(
        &self,
        role: Role,
        input: String,
        limits: Limits,
    ) -> impl Future<Output = Result<Outcome, Self::Error>>;

    /// Runs the program while nothing else does, if the host also works for others.
    fn run_alone(
        &self,
        input: String,
        limits: Limits,
    ) -> impl Future<Output = Result<Outcome, Self::Error>> {
        self.run(Role::Program, input, limits)
    }

    /// Makes [`Role::Inspected`] ready, if it can. That may take a build, so it is asked for late.
    fn inspection(&self) -> impl Future<Output = Result<Inspection, Self::Error>> {
        async { Ok(Inspection::Unavailable) }
    }

    /// The time since any fixed moment.
    fn elapsed(&self) -> Duration;

    /// How many runs may be under way at once.
    fn slots(&self) -> usize {
        1
    }

    /// Hears how the work is going.
    fn progress(&self, _progress: Progress) {}
}

/// Which program to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The one that is being judged.
    Program,
    /// The same, made to print a trace when it goes wrong or is stopped at a limit.
    Inspected,
    /// The trusted one that gives a described puzzle's answers.
    Reference,
    /// The one that checks a described puzzle's further rules.
    Validator,
}

/// What a host has for [`Role::Inspected`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inspection {
    /// Nothing.
    Unavailable,
    /// The runtime's own traces, or a library's assertions.
    Plain,
    /// A build with sanitizers.
    Sanitized,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Memory, in megabytes.
    pub memory_mb: u64,
    /// The bytes that it may print.
    pub output_bytes: usize,
}

impl Limits {
    /// Limits on processor time and on memory, and 1 MB of output.
    pub const fn new(time: Duration, memory_mb: u64) -> Self {
        Self { time, memory_mb, output_bytes: 1 << 20 }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It exited with status 0, within its limits.
    Finished,
    /// It used too much processor time, or waited too long.
    OutOfTime,
    /// It used too much memory.
    OutOfMemory,
    /// Its calls went deeper than a [stand-in](crate::Settings::is_stand_in) allows.
    OutOfStack,
    /// It printed too much.
    OutOfOutput,
    /// It failed, as described.
    Crashed(String),
}

/// What a run did. A host makes one with [`Outcome::new`], and fills in what else it knows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
    /// The processor time that it used.
    pub time: Duration,
    /// Its peak memory, in bytes.
    pub memory_bytes: u64,
    /// Its exit status, if it ended by itself.
    pub exit_code: Option<i32>,
}

impl Outcome {
    /// A run that took no time and no memory.
    pub fn new(ending: Ending, stdout: impl Into<String>) -> Self {
        Self {
            ending,
            stdout: stdout.into(),
            stderr: String::new(),
            time: Duration::ZERO,
            memory_bytes: 0,
            exit_code: None,
        }
    }

    /// The words of its output, which are what is compared.
    pub fn tokens(&self) -> impl Iterator<Item = &str> + Clone {
        self.stdout.split_ascii_whitespace()
    }
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// It is looking for a failure, and this many cases have passed.
    Searching(u64),
    /// It is running a case of this size again, on its own.
    Confirming(Size),
    /// It is shrinking a failure, which has this size so far.
    Shrinking(Size),
    /// It is looking for the cause.
    Explaining,
}
