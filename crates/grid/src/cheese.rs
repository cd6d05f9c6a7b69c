//! The input of Cheese.

use std::time::Duration;

use crate::build::{Stored, store_bytes};
use crate::notation::Notation;
use crate::text::impl_text;
use crate::{Backend, Cells, Constraints, Grid, Position, Size};

/// Cheese and empty cells inside an empty border (Baekjoon 2638).
///
/// ```
/// let cheese: meltgrid_grid::Cheese = "000\n010\n000\n".parse()?;
/// assert_eq!(cheese.to_string(), "3 3\n0 0 0\n0 1 0\n0 0 0\n");
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Cheese(Cells);

impl Cheese {
    /// The cells: 1 is cheese and 0 is empty.
    pub fn cells(&self) -> &Cells {
        &self.0
    }
}

impl Grid for Cheese {
    const JUDGE: Constraints = Constraints {
        sides: 5..=100,
        solid_cells: Some(1..=98 * 98),
        one_piece: false,
        time_limit: Duration::from_secs(1),
        memory_limit_mb: 128,
    };

    fn size(&self) -> Size {
        self.0.size()
    }

    fn to_cells(&self) -> Cells {
        self.0.clone()
    }
}

impl Stored for Cheese {
    const NOTATION: Notation = Notation::Numbers { highest: 1 };
    type Word = u8;

    fn store_row(cells: &mut Vec<u8>, row: &[u8], _: Backend) -> u8 {
        store_bytes(cells, row)
    }

    fn assemble(size: Size, cells: Vec<u8>, _: &[Position]) -> Self {
        Self(Cells::from_values(size, cells).expect("the builder counts its rows"))
    }
}

impl_text!(Cheese);
