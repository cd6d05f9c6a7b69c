//! What the commands say, for people and as JSON. The names of serialised fields are released.

mod helper;
pub mod solve;
pub mod stress;
pub mod verify;

use anyhow::Result;
use serde::Serialize;

pub use self::helper::helper_fault;
use crate::diagnostics;
use crate::terminal::print_plain;

/// Prints one line of JSON.
pub fn print_json(report: &impl Serialize) -> Result<()> {
    print_plain(format_args!("{}\n", serde_json::to_string(report)?))
}

/// The first and last few lines of a program's text, each cut to a readable length.
fn excerpt(text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > 9 {
        lines.splice(3..lines.len() - 5, ["…"]);
    }
    let cut = |line: &&str| line.trim_end().chars().take(200).collect();
    diagnostics::lines(&lines.iter().map(cut).collect::<Vec<String>>().join("\n"))
}
