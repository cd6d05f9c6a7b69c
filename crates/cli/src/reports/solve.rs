//! What `solve --json` says.

use serde::Serialize;

#[derive(Serialize)]
pub struct Solved<'a> {
    pub puzzle: &'a str,
    pub solver: &'a str,
    pub rows: usize,
    pub cols: usize,
    pub answer: u32,
    pub steps: u32,
    pub detail: String,
    pub warnings: Vec<String>,
}
