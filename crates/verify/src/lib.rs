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

#[doc(hidden)]
pub mod cases;
pub mod described;
#[cfg(feature = "proptest")]
pub mod strategies;

mod agreement;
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
mod shrink;
mod suspect;
mod swans;

use crate::cases::{dice, shapes};

/// ```
/// use meltgrid_verify::{Puzzle, Shrinker, Swans};
///
/// let mut shrinker = Shrinker::of_grid::<Swans>("L.XXXXX.L".parse()?);
/// while let Some(lake) = shrinker.candidate() {
///     if Swans::solve(lake) >= 2 {
///         shrinker.keep();
///     }
/// }
/// assert_eq!(shrinker.best().to_string(), "1 5\nLXXXL\n");
/// # Ok::<(), meltgrid_verify::grid::ReadError>(())
/// ```
#[doc(inline)]
pub use crate::cases::Shrinker;
pub use agreement::{Comparison, Lineup, Run};
pub use case::Case;
pub use check::{Check, Counterexample, check};
pub use cheese::Cheeses;
pub use family::{Family, SizeError};
#[doc(hidden)]
pub use form::Grids;
pub use iceberg::Icebergs;
pub use meltgrid_grid as grid;
pub use meltgrid_proof as proof;
pub use meltgrid_solvers as solvers;
pub use mistake::{Behaviour, Mistake};
pub use puzzle::Puzzle;
pub use shrink::{shrink, shrink_while};
pub use suspect::{Suspect, diagnose};
pub use swans::Swans;
