//! Which cells a solver works on in each step.

use meltgrid_grid::{Cells, Position};
use meltgrid_verify::solvers::Method;

use super::history::History;

/// One solver's work on one grid, besides setting itself up. It takes memory for every touch, and
/// for the oracle time for every cell and step, so it suits small grids.
#[derive(Clone, Debug)]
pub struct Work {
    /// A fast solver's touches in each step; `None` for the oracle, whose would be too many.
    cells: Option<Vec<Vec<Position>>>,
    counts: Vec<u64>,
}

impl Work {
    /// The oracle's scans and searches.
    pub fn of_oracle(history: &History) -> Self {
        let count = |step: u32| {
            history
                .paint
                .oracle_touches(history, step)
                .values()
                .iter()
                .map(|&count| u64::from(count))
                .sum()
        };
        Self { cells: None, counts: (0..=history.last).map(count).collect() }
    }

    /// A real run of a fast solver. What it does beyond the answer counts in the last step.
    pub fn of_solver(history: &History, method: Method) -> Self {
        let mut cells = vec![Vec::new(); history.last as usize + 1];
        history.paint.watch(method, &history.input, &mut |step, cell| {
            cells[step.min(history.last) as usize].push(cell)
        });
        Self { counts: cells.iter().map(|cells| cells.len() as u64).collect(), cells: Some(cells) }
    }

    /// The number of touches in each step.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// How often each cell is touched in a step of the history that this was made from.
    pub fn touches(&self, history: &History, step: u32) -> Cells {
        let Some(cells) = &self.cells else { return history.paint.oracle_touches(history, step) };
        let mut touches = history.times.map(|_| 0_u8);
        for &cell in cells.get(step as usize).into_iter().flatten() {
            touches[cell] = touches[cell].saturating_add(1);
        }
        touches
    }
}
