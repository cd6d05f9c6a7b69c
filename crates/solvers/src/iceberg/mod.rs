//! Iceberg (Baekjoon 2573): the first year with two or more pieces.

mod bitset;
mod calendar;
mod coast;
mod corners;
mod counters;
mod digits;
mod fate;
mod flat;
mod frontier;
mod melt;
mod naps;
mod pieces;
mod plain_frontier;
mod plain_union_find;
mod union_find;

use meltgrid_grid::{Backend, Cells, Grid, Iceberg, Position};

use self::coast::Coast;
pub use self::fate::Fate;
use crate::{Event, Method, Solver};

/// Every solver: the textbook ones first, and the fastest last.
pub const SOLVERS: &[Solver<Iceberg, Fate>] = &[
    Solver::scalar("plain-frontier", by_plain_frontier),
    Solver::scalar("plain-union-find", by_plain_union_find),
    Solver::scalar("frontier", by_frontier),
    Solver::scalar("union-find", by_union_find),
    Solver::vector("bitset", bitset::solve),
];

// A closure in the table would be compiled anew, and perhaps unoptimised, by each crate that uses it.
fn by_plain_frontier(iceberg: &Iceberg) -> Fate {
    plain_frontier::solve(iceberg, &mut ())
}

fn by_plain_union_find(iceberg: &Iceberg) -> Fate {
    plain_union_find::solve(iceberg, &mut ())
}

fn by_frontier(iceberg: &Iceberg) -> Fate {
    frontier::solve(iceberg, &mut ())
}

fn by_union_find(iceberg: &Iceberg) -> Fate {
    union_find::solve(iceberg, &mut ())
}

/// Whether the iceberg splits or melts away, and when.
///
/// ```
/// use meltgrid_solvers::iceberg::{Fate, solve};
///
/// assert_eq!(solve(&"0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0".parse()?), Fate::Splits(1));
/// assert_eq!(solve(&"0 0 0\n0 9 0\n0 0 0".parse()?), Fate::MeltsAway(3));
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
pub fn solve(iceberg: &Iceberg) -> Fate {
    bitset::solve(iceberg, Backend::best())
}

/// Solves by one method, and tells of each cell that it works on, with the year that it is working out.
pub fn watch(method: Method, iceberg: &Iceberg, mut on_touch: impl FnMut(u32, Position)) -> Fate {
    let watcher = &mut (&mut on_touch as &mut dyn FnMut(u32, Position));
    match method {
        Method::Frontier => frontier::solve(iceberg, watcher),
        Method::UnionFind => union_find::solve(iceberg, watcher),
    }
}

/// Solves by the plain version of one method, and lists all that it does. This serves the tests against Lean.
#[doc(hidden)]
pub fn log_plain(method: Method, iceberg: &Iceberg, log: &mut Vec<Event>) -> Fate {
    match method {
        Method::Frontier => plain_frontier::solve(iceberg, log),
        Method::UnionFind => plain_union_find::solve(iceberg, log),
    }
}

/// The year in which each cell reaches 0, if melting goes on past any split; 0 for sea.
pub fn melt_years(iceberg: &Iceberg) -> Cells<u32> {
    let (mut coast, mut year) = (Coast::new(iceberg), 0);
    let mut years = vec![0; iceberg.size().area()];
    while coast.cells().next().is_some() {
        year += 1;
        coast.advance(|_, cell| {
            years[cell] = year;
            0
        });
    }
    Cells::from_values(iceberg.size(), years).expect("there is one year for each cell")
}
