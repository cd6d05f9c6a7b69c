//! Cheese (Baekjoon 2638): the hours until no cheese is left.

mod bitset;
mod frontier;
mod union_find;

use meltgrid_grid::{Backend, Cells, Cheese};

use self::frontier::Air;
use crate::Solver;

/// Every solver, the fastest last.
pub const SOLVERS: &[Solver<Cheese, u32>] = &[
    Solver::scalar("frontier", frontier::solve),
    Solver::scalar("union-find", union_find::solve),
    Solver::vector("bitset", bitset::solve),
];

/// The hours until no cheese is left.
///
/// ```
/// let cheese = "00000\n00100\n01110\n00000".parse()?;
/// assert_eq!(meltgrid_solvers::cheese::solve(&cheese), 2);
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
pub fn solve(cheese: &Cheese) -> u32 {
    bitset::solve(cheese, Backend::best())
}

/// The hour in which each cell melts; 0 for empty cells.
pub fn melt_hours(cheese: &Cheese) -> Cells<u32> {
    let air = Air::new(cheese);
    air.frame.melt_times(air, Air::advance)
}
