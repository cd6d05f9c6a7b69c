//! Builds someone's program as a judge would, and runs it under limits and a [`Confinement`].
//!
//! A [`Machine`] is the judge's host on this computer. Each of its jobs starts a copy of the current
//! executable as a supervisor, so `main` must begin with [`serve_if_supervisor`]. A small parent keeps the
//! measurements honest, adopts whatever the program leaves behind, and cleans up even if the caller is
//! killed.
//!
//! ```standalone_crate
//! use std::time::Duration;
//! use meltgrid_judge::{Ending, Host, Limits, Role, Settings};
//!
//! meltgrid_runner::serve_if_supervisor();
//!
//! let mut settings = Settings::new(Limits::new(Duration::from_secs(1), 256));
//! let machine = meltgrid_runner::Machine::start(Some(1), None, |_, _| ())?;
//! machine.use_command(&["sort".into()], &mut settings);
//! let run = pollster::block_on(machine.run(Role::Program, "2\n1\n".into(), settings.limits))?;
//! assert_eq!(run.ending, Ending::Finished);
//! assert!(run.stdout.lines().eq(["1", "2"]));
//! # Ok::<(), meltgrid_judge::Error>(())
//! ```
#![allow(missing_docs, reason = "only meltgrid's own crates use this one")]

pub mod interrupt;

mod build;
mod built;
mod capture;
mod confinement;
mod copies;
mod environment;
mod error;
mod helpers;
mod languages;
mod machine;
mod parts;
mod policy;
mod pool;
mod program;
mod request;
mod run;
mod runner;
mod scratch;
mod shell;
mod source;
mod sources;
mod supervisor;
mod temporary;
mod tokens;
mod tool;
mod warm;

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use meltgrid_judge::{Ending, Language, Limits, Outcome};

pub use self::confinement::setting::Confinement;
use self::error::Error;
pub use self::machine::Machine;
pub use self::parts::neighbours::{is_header, without_detours};
pub use self::parts::{Looks, Survey};
use self::program::Program;
use self::runner::Runner;
pub use self::shell::command_line;
pub use self::source::{name_of, name_of_path, read_source, source_bytes, text_of};
pub use self::sources::Sources;
pub use self::supervisor::serve_if_supervisor;
#[cfg(unix)]
use self::unix as platform;
#[cfg(windows)]
use self::windows as platform;
