//! Checks an answer against a certificate, in time linear in the number of cells.
//!
//! The certificate is a table of the step in which each cell melts. It may come from anywhere,
//! because a rule about each cell and its four sides leaves only one table possible, and the answer
//! can be read from that. Each puzzle's `check` gives the argument.
//!
//! This crate is all that has to be trusted. It depends on nothing, and shares no code with the
//! solvers or the oracle.
//!
//! ```
//! use meltgrid_proof::{Refusal, Table, swans};
//!
//! let lake = Table::new(5, b"LXXXL")?;
//! assert_eq!(swans::check(lake, &[0, 1, 2, 1, 0], 2), Ok(()));
//! assert_eq!(swans::check(lake, &[0, 1, 2, 1, 0], 3), Err(Refusal::TooLate));
//! assert_eq!(swans::check(lake, &[0, 1, 1, 1, 0], 1), Err(Refusal::Time { row: 0, col: 2 }));
//! # Ok::<(), Refusal>(())
//! ```
#![forbid(unsafe_code)]

pub mod cheese;
pub mod iceberg;
pub mod swans;

mod refusal;
mod table;

pub use refusal::Refusal;
pub use table::Table;
