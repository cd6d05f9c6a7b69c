//! What the commands say, for people and as JSON. The names of serialised fields are released.

pub mod solve;
pub mod stress;
pub mod verify;

use anyhow::Result;
use serde::Serialize;

use crate::terminal::print_plain;

/// Prints one line of JSON.
pub fn print_json(report: &impl Serialize) -> Result<()> {
    print_plain(format_args!("{}\n", serde_json::to_string(report)?))
}
