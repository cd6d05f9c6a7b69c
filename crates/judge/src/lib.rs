//! Finds, confirms, shrinks and explains a program's failure on a grid puzzle.
//!
//! Judging ends in one of three ways, which the types keep apart. A [`Report`] says what the program
//! did. [`Error::Helper`] says that a helper, such as a reference, failed. [`Error::Host`] says that the
//! machine got in the way, so that we could not tell.
//!
//! This crate decides and never runs. It hands inputs to a [`Host`] and takes outcomes back, and
//! knows no process, file, clock or terminal. A run is a future, so the host may be a pool of
//! processes, a browser's workers, or a script, as here:
//!
//! ```
//! use std::{convert::Infallible, time::Duration};
//! use meltgrid_judge::{BuiltIn, Ending, Host, Limits, Outcome, Role, Settings, Verdict, stress};
//! use meltgrid_verify::Swans;
//!
//! struct AlwaysOne;
//!
//! impl Host for AlwaysOne {
//!     type Error = Infallible;
//!
//!     async fn run(&self, _: Role, _input: String, _: Limits) -> Result<Outcome, Infallible> {
//!         Ok(Outcome::new(Ending::Finished, "1\n"))
//!     }
//!
//!     fn elapsed(&self) -> Duration {
//!         Duration::ZERO
//!     }
//! }
//!
//! let settings = Settings::new(Limits::new(Duration::from_secs(1), 256));
//! let report = pollster::block_on(stress(&BuiltIn::<Swans>::new(), &AlwaysOne, &settings, Vec::new()))?;
//! assert_eq!(report.verdict(), Verdict::WrongAnswer);
//! assert_eq!(report.failure.unwrap().trial.input.to_string(), "1 2\nLL\n");
//! # Ok::<(), meltgrid_judge::Error<Infallible>>(())
//! ```
#![forbid(unsafe_code)]
#![allow(missing_docs, reason = "only meltgrid's own crates use this one")]

mod built_in;
mod comparison;
mod described;
mod error;
mod finding;
mod findings;
mod generators;
mod grade;
mod helpers;
mod host;
mod investigate;
mod message;
mod problem;
mod reduce;
#[doc(hidden)]
pub mod runs;
mod search;
mod session;
mod source;
mod stress;
mod survey;
mod tally;
mod test_set;
mod trial;
mod wording;

pub use built_in::BuiltIn;
pub use described::Described;
pub use error::{Error, FaultKind, HelperFault};
pub use finding::{Diagnosis, Finding, Kind};
pub use findings::twin::Twin;
pub use grade::{Grade, grade};
#[allow(deprecated)]
pub use helpers::{accepts, validate};
pub use host::{BlindSpots, Host, Inspection, Progress, Role};
pub use message::{Argument, Message};
pub use problem::{Case, Origin, Problem};
pub use reduce::Reduction;
pub use runs::{Ending, Language, Limits, Outcome, Runtime};
pub use source::Source;
pub use stress::{Failure, Report, Settings, stress};
pub use tally::Tally;
pub use test_set::{Test, TestSet, test_set};
pub use trial::{Trial, Verdict, is_small};
