//! Cheese (Baekjoon 2638): the hours until no cheese is left.

mod bitset;
mod frontier;
mod holes;
mod spaces;
mod union_find;

use meltgrid_grid::{Backend, Cells, Cheese, Position};

use self::frontier::Air;
use crate::{Method, Solver};

/// Every solver, the fastest last.
pub const SOLVERS: &[Solver<Cheese, u32>] = &[
    Solver::scalar("frontier", by_frontier),
    Solver::scalar("union-find", by_union_find),
    Solver::vector("bitset", bitset::solve),
];

// A closure in the table would be compiled anew, and perhaps unoptimised, by each crate that uses it.
fn by_frontier(cheese: &Cheese) -> u32 {
    frontier::solve(cheese, &mut ())
}

fn by_union_find(cheese: &Cheese) -> u32 {
    union_find::solve(cheese, &mut ())
}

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

/// Solves by one method, and tells of each cell that it works on, with the hour that it is working out.
pub fn watch(method: Method, cheese: &Cheese, mut on_touch: impl FnMut(u32, Position)) -> u32 {
    let watcher = &mut (&mut on_touch as &mut dyn FnMut(u32, Position));
    match method {
        Method::Frontier => frontier::solve(cheese, watcher),
        Method::UnionFind => union_find::solve(cheese, watcher),
    }
}

/// The hour in which each cell melts; 0 for empty cells.
pub fn melt_hours(cheese: &Cheese) -> Cells<u32> {
    let air = Air::new(cheese);
    air.patches.melt_times(air, |air| air.advance(0, &mut ()))
}
