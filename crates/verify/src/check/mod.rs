//! Checks someone else's Rust solver.

mod built_in;
mod costliest;
#[cfg(feature = "described")]
pub mod described;
mod search;
mod settings;
mod watchdog;

pub use self::built_in::{Counterexample, check};
pub use self::settings::Check;
