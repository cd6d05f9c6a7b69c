//! Swan Lake (Baekjoon 3197): the first day on which water joins the two swans.

mod bitset;
mod flood;
mod frontier;
mod thaw;
mod union_find;

use meltgrid_grid::{Backend, Cells, Lake};

use self::thaw::Thaw;
use crate::Solver;

/// Every solver, the fastest last.
pub const SOLVERS: &[Solver<Lake, u32>] = &[
    Solver::scalar("frontier", frontier::solve),
    Solver::scalar("union-find", union_find::solve),
    Solver::vector("bitset", bitset::solve),
];

/// The first day on which water joins the two swans; 0 if it already does.
pub fn solve(lake: &Lake) -> u32 {
    bitset::solve(lake, Backend::best())
}

/// The day on which each cell melts; 0 for water.
///
/// ```
/// let days = meltgrid_solvers::swans::melt_days(&"LXXXL".parse()?);
/// assert_eq!(days.values(), [0, 1, 2, 1, 0]);
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
pub fn melt_days(lake: &Lake) -> Cells<u32> {
    let thaw = Thaw::new(lake);
    thaw.frame.melt_times(thaw, |thaw| {
        thaw.advance();
        Some(thaw.shore()).filter(|melted| !melted.is_empty())
    })
}
