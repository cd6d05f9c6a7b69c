//! What a runner asks of its supervisor, and what comes back.

use std::ffi::OsString;
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::capture::Capture;
use crate::confinement::access::Access;
use crate::environment::Variables;
use crate::policy::{Exit, Meter, Stop};
use crate::{Limits, Outcome};

const STDERR_HEAD: usize = 4096;
/// A trace has the runtime's own frames before the program's.
const TRACE_HEAD: usize = 1 << 16;

/// The signal on which a runtime prints where it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Interruption {
    Abort,
    Quit,
    Interrupt,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub command: Vec<OsString>,
    pub environment: Variables,
    pub folder: Option<OsString>,
    pub input: OsString,
    pub limits: Limits,
    pub stack_bytes: u64,
    /// Sent at a limit, a moment before the program is killed.
    pub interruption: Option<Interruption>,
    /// `None` if it has the user's own rights.
    pub access: Option<Access>,
}

pub type Reply = Result<Outcome, Failure>;

/// Why a run has no outcome.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    NotStarted(String),
    Disturbed(String),
}

/// What a platform saw of one run, when none of its processes is left.
pub struct Execution {
    pub stopped: Option<Stop>,
    pub exit: Exit,
    pub exit_code: Option<i32>,
    pub meter: Meter,
    /// Standard output and standard error.
    pub outputs: [Capture; 2],
}

impl Request {
    /// Its executable and arguments, with nothing else set.
    pub fn plain_command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command
    }

    pub fn captures(&self) -> [Capture; 2] {
        let stderr = if self.interruption.is_some() { TRACE_HEAD } else { STDERR_HEAD };
        [self.limits.output_bytes, stderr].map(Capture::new)
    }
}
