//! The input of Cheese.

use std::time::Duration;

use crate::bit_rows::BitRows;
use crate::build::Stored;
use crate::notation::Notation;
use crate::text::impl_text;
use crate::{Backend, Cells, Constraints, Grid, Position, Size};

/// Cheese and empty cells inside an empty border (Baekjoon 2638), at one bit a cell.
/// In [`Cells`], 1 is cheese and 0 is empty.
///
/// ```
/// let cheese: meltgrid_grid::Cheese = "000\n010\n000\n".parse()?;
/// assert_eq!(cheese.to_string(), "3 3\n0 0 0\n0 1 0\n0 0 0\n");
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Cheese(BitRows);

impl Cheese {
    /// Whether a cell is cheese.
    #[inline]
    pub fn is_cheese(&self, cell: Position) -> bool {
        !self.0.is_open(cell)
    }

    /// A row's empty cells: column `c` is bit `c % 64` of word `c / 64`. Spare bits are 0.
    #[inline]
    pub fn empty_bits(&self, row: usize) -> &[u64] {
        self.0.row(row)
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
        self.0.size
    }

    fn to_cells(&self) -> Cells {
        self.0.to_cells()
    }
}

impl Stored for Cheese {
    const NOTATION: Notation = Notation::Numbers { highest: 1 };
    type Word = u64;

    fn store_row(empty: &mut Vec<u64>, row: &[u8], backend: Backend) -> u8 {
        BitRows::store(empty, row, backend)
    }

    fn assemble(size: Size, words: Vec<u64>, _: &[Position]) -> Self {
        Self(BitRows { size, words })
    }
}

impl_text!(Cheese);
