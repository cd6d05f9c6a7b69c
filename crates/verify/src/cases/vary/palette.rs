//! The values that an edit may write.

use crate::cases::dice::Dice;
use crate::cases::form::{CellKind, Form};

/// What edits need from a [`Form`], worked out once.
pub struct Palette {
    pub kinds: Vec<CellKind>,
    pub highest_numbers: Vec<u64>,
    pub is_square: bool,
    pub most_layers: usize,
    pub most_cases: usize,
    markers: Vec<u64>,
}

impl Palette {
    pub fn of(form: &dyn Form) -> Self {
        let kinds = form.kinds();
        let lowest = kinds.iter().map(|kind| *kind.values.start());
        Self {
            markers: lowest.filter(|&value| form.is_marker(value)).collect(),
            kinds,
            highest_numbers: form.highest_numbers(),
            is_square: form.is_square(),
            most_layers: form.most_layers(),
            most_cases: form.most_cases(),
        }
    }

    pub fn is_marker(&self, value: u64) -> bool {
        self.markers.contains(&value)
    }

    pub fn is_scarce(&self, value: u64) -> bool {
        self.kinds[self.kinds.partition_point(|kind| *kind.values.end() < value)].is_scarce
    }

    /// The lowest value that may fill a grid.
    pub fn plainest(&self) -> u64 {
        self.kinds.iter().find(|kind| !kind.is_scarce).map_or(0, |kind| *kind.values.start())
    }

    pub fn highest(&self) -> u64 {
        self.kinds.last().map_or(0, |kind| *kind.values.end())
    }

    /// A value of any kind, and often one at an end of its range.
    pub fn any(&self, dice: &mut Dice) -> u64 {
        let values = &self.kinds[dice.below(self.kinds.len())].values;
        match dice.below(4) {
            0 => *values.start(),
            1 => *values.end(),
            _ => values.start() + dice.up_to(values.end() - values.start()),
        }
    }
}

/// One more or one less than a value, within 0 and `highest`.
pub fn nudged(value: u64, is_up: bool, highest: u64) -> u64 {
    if is_up { value.saturating_add(1).min(highest) } else { value.saturating_sub(1) }
}
