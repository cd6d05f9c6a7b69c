//! Checks someone else's Rust solver.

mod built_in;
mod costliest;
#[cfg(feature = "described")]
pub mod described;
mod evidence;
mod ladder;
mod race;
mod search;
mod settings;
mod shrinking;
mod watchdog;

pub use self::built_in::{Counterexample, check};
pub use self::race::{Lap, Race, race};
pub use self::settings::Check;
