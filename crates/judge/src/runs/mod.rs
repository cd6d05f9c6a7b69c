//! Languages, limits, outcomes and traces, as plain data. A host makes outcomes, and the judge reads them.

mod language;
mod outcome;
pub mod source;
pub mod trace;

pub use language::{Language, Runtime};
pub use outcome::{Ending, Limits, Outcome, Refusal, Refused};
