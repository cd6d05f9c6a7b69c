//! Why a program could not be built or run.

use std::io;
use std::path::PathBuf;

use crate::tool::catalogue::how_to_get;

/// Only [`Compile`](Self::Compile) is the program's fault. One that runs and fails is an `Outcome`.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Source { path: PathBuf, cause: io::Error },
    /// A compiler or an interpreter could not be started.
    #[error(
        "cannot start `{tool}`: {cause}; install it, or set {variable} to one that works\n{}",
        how_to_get(variable, std::env::consts::OS)
    )]
    MissingTool { tool: String, variable: &'static str, cause: String },
    /// A compiler or an interpreter is there, but failed for a reason that is not the program's.
    #[error("{tool} could not do its work: {cause}")]
    ToolFailed { tool: String, cause: String },
    /// The machine got in the way of a run, as described, so the run shows nothing.
    #[error("a run was disturbed: {0}")]
    Disturbed(String),
    #[error("the program does not compile:\n{0}")]
    Compile(String),
    #[error("cannot start `{command}`: {cause}")]
    Start { command: String, cause: String },
    /// This process was started as a supervisor, but went on with its own work.
    #[error("`main` must begin with `meltgrid_runner::serve_if_supervisor()`")]
    NotServing,
    #[error("interrupted")]
    Interrupted,
    /// A temporary file or the supervisor failed.
    #[error("cannot run programs: {0}")]
    Io(#[from] io::Error),
}

/// The judge has only to know whose fault it is.
impl From<Error> for meltgrid_judge::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Compile(errors) => Self::Compile(errors),
            Error::Source { .. } => Self::Source(error.to_string()),
            Error::Interrupted => Self::Interrupted,
            other => Self::Host(other.to_string()),
        }
    }
}
