//! The limits of a run, and what came of it.

use std::time::Duration;

use meltgrid_verify::task::Facts;
use serde::{Deserialize, Serialize};

/// What a program may use. Its stack may be as large as its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, over all its threads and processes.
    pub time: Duration,
    pub memory_mb: u64,
    /// The bytes that it may print.
    pub output_bytes: usize,
}

impl Limits {
    /// Limits on processor time and on memory, with room for 1 MB of output.
    pub const fn new(time: Duration, memory_mb: u64) -> Self {
        Self { time, memory_mb, output_bytes: 1 << 20 }
    }

    /// What the puzzle's judge allows a native program.
    pub fn of(facts: &Facts) -> Self {
        Self::new(facts.time_limit, facts.memory_limit_mb)
    }

    /// The time that a program may spend computing and sleeping together. Time in which it waits for a
    /// processor is not counted.
    pub fn wall_clock(self) -> Duration {
        self.time.saturating_mul(2).saturating_add(Duration::from_millis(500))
    }

    /// The time that a program may spend asleep or blocked.
    pub fn idle_clock(self) -> Duration {
        self.wall_clock().min(self.time.saturating_add(Duration::from_millis(1500)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// It exited with status 0, within its limits.
    Finished,
    /// It used too much processor time, or waited too long.
    OutOfTime,
    OutOfMemory,
    /// Its calls went deeper than the host allows, where that is less than a judge would.
    OutOfStack,
    /// It printed too much, or wrote a huge file.
    OutOfOutput,
    /// It failed, as described: by a signal, or with a status other than 0.
    Crashed(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    /// Its standard output. A byte that is not UTF-8 is spelt out, as in `\xB0`.
    pub stdout: String,
    /// Its standard error, without the middle if it is long.
    pub stderr: String,
    /// The processor time that it used.
    pub time: Duration,
    /// Its peak resident memory, in bytes.
    pub memory_bytes: u64,
    /// Its exit status, if it ended by itself.
    pub exit_code: Option<i32>,
    /// Whether it crashed by accident, as by a bad index or a signal. A failed assertion, an exception
    /// that it throws itself and an exit status of its choice are no accidents.
    pub is_accident: bool,
    /// What its confinement refused it, if its runtime told of that.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub of: Refused,
    /// The error as the runtime put it, which mostly names the file or the call.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refused {
    File,
    Network,
    /// The mode, the owner or the times of a file.
    Attributes,
    /// A signal to another process, or leaving its own group.
    Process,
    Other,
}

impl Refused {
    /// What was refused, for messages that are only in English.
    pub fn in_english(self) -> &'static str {
        match self {
            Self::File => "a file outside its scratch folder",
            Self::Network => "the network",
            Self::Attributes => "a change of a file's mode or times",
            Self::Process => "control of another process",
            Self::Other => "a service of the system",
        }
    }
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
            is_accident: false,
            refusal: None,
        }
    }

    /// The last line that it printed, which is where a validator or a checker gives its reason.
    pub fn last_words(&self) -> Option<&str> {
        let lines = self.stdout.lines().chain(self.stderr.lines());
        lines.map(str::trim).rfind(|line| !line.is_empty())
    }

    /// The words of its output, which are what is compared.
    pub fn tokens(&self) -> impl Iterator<Item = &str> + Clone {
        self.stdout.split_ascii_whitespace()
    }
}
