//! The inputs of grid-melting puzzles: valid by construction, read forgivingly, written exactly.
//!
//! ```
//! use meltgrid_grid::{Grid, Lake, Rule, ReadError, validate};
//!
//! // Reading forgives what editors and browsers do to text; writing gives the judge's format.
//! let lake: Lake = "l x\r\nx l".parse()?;
//! assert_eq!(lake.swans(), [(0, 0), (1, 1)]);
//! assert_eq!(lake.to_string(), "2 2\nLX\nXL\n");
//!
//! // Validation forgives nothing.
//! let Err(ReadError::Malformed(fault)) = validate::<Lake>(&b"1 2\nLL \n"[..]) else { panic!() };
//! assert_eq!((fault.rule, fault.place.line, fault.place.column), (Rule::Layout, 2, 3));
//! # Ok::<(), ReadError>(())
//! ```
#![forbid(unsafe_code)]

mod backend;
mod bit_rows;
mod build;
mod cells;
mod cheese;
mod error;
#[cfg(feature = "arbitrary")]
mod fuzzing;
mod grid;
mod iceberg;
mod judge;
mod lake;
mod notation;
mod place;
mod read;
mod text;
mod validate;

pub use backend::Backend;
pub use cells::{Cells, MAX_SIDE, Size};
pub use cheese::Cheese;
pub use error::{Malformed, ReadError, Rule, Violation, Warning};
pub use grid::Grid;
pub use iceberg::Iceberg;
pub use judge::Constraints;
pub use lake::Lake;
pub use place::{Place, Position, printable, quoted};
#[doc(hidden)]
pub use read::Format;
pub use read::{Line, Reader, Reading};
pub use validate::validate;
