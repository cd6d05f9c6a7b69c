//! Finds the smallest input that breaks a solver of a grid-melting puzzle.
//!
//! Hand [`check`] your solver, here one that forgets that swans may already have met:
//!
//! ```
//! use meltgrid_verify::{Swans, check, grid::Lake};
//!
//! fn my_solver(lake: &Lake) -> u32 {
//!     meltgrid_verify::solvers::swans::solve(lake).max(1)
//! }
//!
//! let failure = check::<Swans>(my_solver).unwrap_err();
//! assert_eq!(failure.grid.to_string(), "1 2\nLL\n");
//! assert_eq!((failure.expected, failure.got), (0, Ok(1)));
//! ```
//!
//! A [`Puzzle`] ties a grid type to its oracle and to its tables of solvers, input
//! [families](Family) and known [mistakes](Mistake). The module `described` takes any other grid
//! puzzle from a puzzle file, and the feature `proptest` adds the module `strategies`. With the feature
//! `arbitrary`, a fuzzer can make the grids. [`race()`] needs no feature, and times a solver against ours.
#![forbid(unsafe_code)]

#[cfg(feature = "described")]
pub mod described;
#[cfg(feature = "proptest")]
pub mod strategies;

// These two serve meltgrid's other crates, and may change in any release.
#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod task;

#[cfg(test)]
mod against_lean;
mod built_in;
mod case;
mod certificate;
mod check;
mod cheese;
mod family;
mod form;
mod iceberg;
mod mistake;
mod puzzle;
mod rising;
mod sketch;
mod swans;

pub use case::Case;
pub use check::{Check, Counterexample, Lap, Race, check, race};
pub use cheese::Cheeses;
pub use family::Family;
pub use iceberg::Icebergs;
pub use meltgrid_grid as grid;
pub use meltgrid_proof as proof;
pub use meltgrid_solvers as solvers;
pub use mistake::{Behaviour, Mistake};
pub use puzzle::Puzzle;
pub use swans::Swans;

/// The built-in puzzles.
#[doc(hidden)]
pub fn built_in_puzzles() -> [&'static dyn task::Task; 3] {
    [Swans::task(), Icebergs::task(), Cheeses::task()]
}
