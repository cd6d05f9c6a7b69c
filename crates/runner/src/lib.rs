//! Builds someone's program as a judge would, and runs it under limits. It is no security sandbox.
//!
//! Each [`Runner`] starts a copy of the current executable as a supervisor, so `main` must begin
//! with [`serve_if_supervisor`]. A small parent keeps the measurements honest, adopts whatever
//! the program leaves behind, and cleans up even if the caller is killed.
//!
//! ```standalone_crate
//! use std::time::Duration;
//! use meltgrid_runner::{Ending, Interrupt, Limits, Program, Runner};
//!
//! meltgrid_runner::serve_if_supervisor();
//! # if !meltgrid_runner::SUPPORTED { return Ok(()); }
//!
//! let mut runner = Runner::start(Interrupt::new())?;
//! let sort = Program::command("sort", [""; 0]);
//! let run = runner.run(&sort, b"2\n1\n", Limits::new(Duration::from_secs(1), 256))?;
//! assert_eq!(run.ending, Ending::Finished);
//! assert!(run.stdout.lines().eq(["1", "2"]));
//! # Ok::<(), meltgrid_runner::Error>(())
//! ```

mod build;
mod capture;
mod environment;
mod languages;
mod policy;
mod program;
mod runner;
mod source;
mod supervisor;
mod tool;
mod warm;

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod platform;
#[cfg(not(any(unix, windows)))]
#[path = "unsupported.rs"]
mod platform;

use std::io;
use std::path::PathBuf;

#[doc(inline)]
pub use meltgrid_judge::{Ending, Language, Limits, Outcome};
pub use program::Program;
pub use runner::{Interrupt, Runner};
pub use source::read_source;
pub use supervisor::serve_if_supervisor;

/// Whether programs can be run on this platform, which takes Unix or Windows.
pub const SUPPORTED: bool = cfg!(any(unix, windows));

/// Why a program could not be built or run. Only [`Compile`](Self::Compile) is the program's fault. One
/// that runs and fails is an [`Outcome`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// This platform has no process control.
    #[error("running programs needs Unix or Windows")]
    Unsupported,
    /// The source file could not be read.
    #[error("cannot read {}: {cause}", path.display())]
    Source {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// A compiler or an interpreter could not be started.
    #[error(
        "cannot start `{tool}`: {cause}; install it, or set {variable} to one that works\n{}",
        tool::how_to_get(variable, std::env::consts::OS)
    )]
    MissingTool {
        /// The command that was tried.
        tool: String,
        /// The environment variable that overrides it.
        variable: &'static str,
        /// What went wrong.
        cause: String,
    },
    /// A compiler or an interpreter is there, but failed for a reason that is not the program's.
    #[error("{tool} could not do its work: {cause}")]
    ToolFailed {
        /// The tool.
        tool: String,
        /// What went wrong.
        cause: String,
    },
    /// The machine got in the way of a run, as described, so the run shows nothing.
    #[error("a run was disturbed: {0}")]
    Disturbed(String),
    /// The compiler refused the source.
    #[error("the program does not compile:\n{0}")]
    Compile(String),
    /// The program could not be started.
    #[error("cannot start `{command}`: {cause}")]
    Start {
        /// The command.
        command: String,
        /// What went wrong.
        cause: String,
    },
    /// This process was started as a supervisor, but went on with its own work.
    #[error("`main` must begin with `meltgrid_runner::serve_if_supervisor()`")]
    NotServing,
    /// The [`Interrupt`] was raised.
    #[error("interrupted")]
    Interrupted,
    /// A temporary file or the supervisor failed.
    #[error("cannot run programs")]
    Io(#[from] io::Error),
}
