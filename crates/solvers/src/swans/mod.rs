//! Swan Lake (Baekjoon 3197): the first day on which water joins the two swans.

mod bitset;
mod flood;
mod frontier;
mod plain_frontier;
mod plain_union_find;
mod seams;
mod thaw;
mod union_find;
mod water;

use meltgrid_grid::{Backend, Cells, Lake, Position};

use self::thaw::Thaw;
use crate::{Event, Method, Solver};

/// Every solver: the textbook ones first, and the fastest last.
pub const SOLVERS: &[Solver<Lake, u32>] = &[
    Solver::scalar("plain-frontier", by_plain_frontier),
    Solver::scalar("plain-union-find", by_plain_union_find),
    Solver::scalar("frontier", by_frontier),
    Solver::scalar("union-find", by_union_find),
    Solver::vector("bitset", bitset::solve),
];

// A closure in the table would be compiled anew, and perhaps unoptimised, by each crate that uses it.
fn by_plain_frontier(lake: &Lake) -> u32 {
    plain_frontier::solve(lake, &mut ())
}

fn by_plain_union_find(lake: &Lake) -> u32 {
    plain_union_find::solve(lake, &mut ())
}

fn by_frontier(lake: &Lake) -> u32 {
    frontier::solve(lake, &mut ())
}

fn by_union_find(lake: &Lake) -> u32 {
    union_find::solve(lake, &mut ())
}

/// The first day on which water joins the two swans; 0 if it already does.
pub fn solve(lake: &Lake) -> u32 {
    bitset::solve(lake, Backend::best())
}

/// Solves by one method, and tells of each cell that it works on, with the day that it is working out.
pub fn watch(method: Method, lake: &Lake, mut on_touch: impl FnMut(u32, Position)) -> u32 {
    let watcher = &mut (&mut on_touch as &mut dyn FnMut(u32, Position));
    match method {
        Method::Frontier => frontier::solve(lake, watcher),
        Method::UnionFind => union_find::solve(lake, watcher),
    }
}

/// Solves by the plain version of one method, and lists all that it does. This serves the tests against Lean.
#[doc(hidden)]
pub fn log_plain(method: Method, lake: &Lake, log: &mut Vec<Event>) -> u32 {
    match method {
        Method::Frontier => plain_frontier::solve(lake, log),
        Method::UnionFind => plain_union_find::solve(lake, log),
    }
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
    thaw.patches.melt_times(thaw, Thaw::advance)
}
