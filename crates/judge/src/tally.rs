//! What passed.

use std::time::Duration;

use crate::{Origin, Outcome};

/// The right answers so far, and the cases that cost the most.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// How many cases passed.
    pub passed: u64,
    /// The most processor time.
    pub highest_time: Option<(Duration, Origin)>,
    /// The most memory, in bytes.
    pub highest_memory: Option<(u64, Origin)>,
}

impl Tally {
    pub(crate) fn record(&mut self, origin: &Origin, outcome: &Outcome) {
        self.passed += 1;
        if self.highest_time.as_ref().is_none_or(|&(most, _)| outcome.time > most) {
            self.highest_time = Some((outcome.time, origin.clone()));
        }
        if self.highest_memory.as_ref().is_none_or(|&(most, _)| outcome.memory_bytes > most) {
            self.highest_memory = Some((outcome.memory_bytes, origin.clone()));
        }
    }
}
