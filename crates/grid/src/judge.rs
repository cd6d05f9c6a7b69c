//! What a judge promises about its inputs, and what it allows a program.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{Cells, Rule, Size, Violation};

/// A judge's constraints, beyond the rules that every valid grid obeys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Constraints {
    /// The lengths that a side may have.
    pub sides: RangeInclusive<usize>,
    /// How many cells may be other than 0, where that is limited.
    pub solid_cells: Option<RangeInclusive<usize>>,
    /// Whether those cells form one piece.
    pub one_piece: bool,
    /// The processor time that a native program gets.
    pub time_limit: Duration,
    /// The memory that a native program gets, in megabytes.
    pub memory_limit_mb: u64,
}

impl Constraints {
    /// The cells are asked for only if a constraint is about them.
    pub(crate) fn check(&self, size: Size, cells: impl FnOnce() -> Cells) -> Result<(), Violation> {
        if let Some(side) = [size.rows, size.cols].iter().find(|side| !self.sides.contains(side)) {
            return Err(Violation::side(side, &self.sides));
        }
        let Some(allowed) = &self.solid_cells else { return Ok(()) };

        let cells = cells();
        let solid = || size.positions().filter(|&cell| cells[cell] != 0);
        let count = solid().count();
        if !allowed.contains(&count) {
            let found = format!("{count} cells other than 0");
            let expected = format!("{} to {}", allowed.start(), allowed.end());
            let cell = solid().nth(*allowed.end());
            return Err(Violation { cell, ..Violation::new(Rule::Amount, found, expected) });
        }
        if self.one_piece {
            let pieces = cells.pieces(|value| value != 0);
            if let Some(cell) = solid().find(|&cell| pieces[cell] > 1) {
                let stray = Violation::new(Rule::OnePiece, "a second piece", "ice in one piece");
                return Err(stray.in_cell(cell));
            }
        }
        Ok(())
    }
}
