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
//! Everything is generic over [`Puzzle`], which ties a grid type to its oracle and to its tables
//! of solvers, input [families](Family) and known [mistakes](Mistake). The feature `proptest` adds
//! the module `strategies`.
#![forbid(unsafe_code)]

pub mod described;
#[cfg(feature = "proptest")]
pub mod strategies;

mod agreement;
mod case;
mod check;
mod cheese;
mod dice;
mod family;
mod iceberg;
mod mistake;
mod puzzle;
mod rising;
mod shapes;
mod shrink;
mod suspect;
mod swans;

pub use agreement::{Comparison, Lineup, Run};
pub use case::Case;
pub use check::{Check, Counterexample, check};
pub use cheese::Cheeses;
pub use family::{Family, SizeError};
pub use iceberg::Icebergs;
pub use meltgrid_grid as grid;
pub use meltgrid_proof as proof;
pub use meltgrid_solvers as solvers;
pub use mistake::{Behaviour, Mistake};
pub use puzzle::Puzzle;
pub use shrink::{Shrinker, shrink, shrink_while};
pub use suspect::{Suspect, diagnose};
pub use swans::Swans;
