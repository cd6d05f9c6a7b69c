//! What passed.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use meltgrid_grid::Size;
use meltgrid_verify::task::Origin;

use crate::Trial;

/// The right answers so far, and the cases that cost the most.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub passed: u64,
    /// How many of those ran only in a warm process, where time and memory are not measured.
    pub screened: u64,
    /// The lowest and the highest of the answers that were one whole number.
    pub answer_range: Option<(i64, i64)>,
    pub highest_time: Option<(Duration, Origin)>,
    pub highest_memory: Option<(u64, Origin)>,
    /// The largest grid that it ran on to its end.
    pub largest_tried: Option<Size>,
    /// The largest grid whose answer was compared.
    pub largest_compared: Option<Size>,
    /// How many of those that passed had no answer to compare with, as the reference was too slow.
    pub uncompared: u64,
    /// How many generated inputs the validator refused.
    pub refused: u64,
    /// The given cases that it refused.
    pub skipped: Vec<Origin>,
    /// How many of the user's cases were left out beforehand, as outside the judge's constraints.
    pub outside_limits: usize,
    /// Whether the budget ran out before the large cases of the test set did.
    pub has_cut_the_set_short: bool,
    /// A case that passed twice on its own, but was too slow while other runs shared the machine.
    pub near_limit: Option<Origin>,
    /// The smallest case on which it filled a stack that is smaller than a judge's.
    pub overflowed: Option<Origin>,
    /// A size for each number of cells that has passed.
    sizes: BTreeMap<usize, Size>,
    /// Whether some answer was not one whole number.
    pub(crate) has_other_answers: bool,
    /// The first answer that was printed with other spaces or line breaks than its own, and how it was.
    pub(crate) odd_spacing: Option<(String, String)>,
    /// A hash of each answer.
    answers: HashSet<u64>,
}

impl Tally {
    pub fn different_answers(&self) -> usize {
        self.answers.len()
    }

    /// After an overflow, the largest size up to which every case has passed.
    pub fn passed_up_to(&self) -> Option<Size> {
        let overflowed = self.overflowed.as_ref()?.size.area();
        self.sizes.range(..overflowed).next_back().map(|(_, &size)| size)
    }

    pub(crate) fn record_overflow(&mut self, origin: Origin) {
        if self.overflowed.as_ref().is_none_or(|known| origin.size.area() < known.size.area()) {
            self.overflowed = Some(origin);
        }
    }

    pub(crate) fn record(&mut self, origin: &Origin, Trial { outcome, expected, .. }: &Trial) {
        self.count(origin.size, expected.as_deref());
        if self.highest_time.as_ref().is_none_or(|&(most, _)| outcome.time > most) {
            self.highest_time = Some((outcome.time, origin.clone()));
        }
        if self.highest_memory.as_ref().is_none_or(|&(most, _)| outcome.memory_bytes > most) {
            self.highest_memory = Some((outcome.memory_bytes, origin.clone()));
        }
    }

    pub(crate) fn record_screened(&mut self, size: Size, expected: &str) {
        self.screened += 1;
        self.count(size, Some(expected));
    }

    fn count(&mut self, size: Size, expected: Option<&str>) {
        let is_larger = |largest: Option<Size>| largest.is_none_or(|it| size.area() > it.area());
        self.passed += 1;
        self.sizes.insert(size.area(), size);
        if is_larger(self.largest_tried) {
            self.largest_tried = Some(size);
        }
        let Some(answer) = expected else {
            self.uncompared += 1;
            return;
        };
        if is_larger(self.largest_compared) {
            self.largest_compared = Some(size);
        }
        let words = Vec::from_iter(answer.split_ascii_whitespace());
        self.answers.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(words));
        if let Ok(number) = answer.parse::<i64>() {
            let (lowest, highest) = self.answer_range.unwrap_or((number, number));
            self.answer_range = Some((lowest.min(number), highest.max(number)));
        } else {
            self.has_other_answers = true;
        }
    }
}
