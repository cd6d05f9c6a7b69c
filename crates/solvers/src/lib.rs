//! Fast solvers for grid-melting puzzles, several independent algorithms for each.
//!
//! Every puzzle's module has `solve`, its fastest solver, and `SOLVERS`, the table of all of them.
//! None recurses, and all take any valid grid.
//!
//! ```
//! use meltgrid_solvers::swans;
//!
//! let lake = "1 5\nLXXXL\n".parse()?;
//! assert_eq!(swans::solve(&lake), 2);
//! for solver in swans::SOLVERS {
//!     assert_eq!(solver.solve(&lake), 2, "{}", solver.name());
//! }
//! # Ok::<(), meltgrid_grid::ReadError>(())
//! ```
#![forbid(unsafe_code)]

pub mod cheese;
pub mod iceberg;
pub mod swans;

mod active;
mod bits;
mod drain;
mod fill;
mod patches;
mod runs;
mod sets;
mod shortlist;
mod tiles;
mod watcher;

use meltgrid_grid::Backend;
#[doc(hidden)]
pub use watcher::Event;

/// The solvers without vector instructions, which each puzzle's `watch` can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The row `frontier`.
    Frontier,
    /// The row `union-find`.
    UnionFind,
}

/// One algorithm that finds the answer `A` for a grid `G`.
#[derive(Debug)]
pub struct Solver<G, A> {
    name: &'static str,
    entry: Entry<G, A>,
}

#[derive(Debug)]
enum Entry<G, A> {
    Scalar(fn(&G) -> A),
    Vector(fn(&G, Backend) -> A),
}

impl<G, A> Solver<G, A> {
    const fn scalar(name: &'static str, solve: fn(&G) -> A) -> Self {
        Self { name, entry: Entry::Scalar(solve) }
    }

    const fn vector(name: &'static str, solve: fn(&G, Backend) -> A) -> Self {
        Self { name, entry: Entry::Vector(solve) }
    }

    /// The algorithm's name, such as `union-find`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether the back end makes any difference to how it runs.
    pub fn is_vectorised(&self) -> bool {
        matches!(self.entry, Entry::Vector(_))
    }

    /// Solves on the fastest back end.
    pub fn solve(&self, grid: &G) -> A {
        self.solve_on(Backend::best(), grid)
    }

    /// Solves on the given back end.
    pub fn solve_on(&self, backend: Backend, grid: &G) -> A {
        match self.entry {
            Entry::Scalar(solve) => solve(grid),
            Entry::Vector(solve) => solve(grid, backend),
        }
    }
}
