//! The input of Swan Lake.

use std::time::Duration;

use crate::bit_rows::BitRows;
use crate::build::Stored;
use crate::notation::{self, Notation};
use crate::text::impl_text;
use crate::{Backend, Cells, Constraints, Grid, Position, Size};

/// Water, ice and exactly two swans (Baekjoon 3197), at one bit a cell.
///
/// ```
/// let lake: meltgrid_grid::Lake = "1 4\nLX.L\n".parse()?;
/// assert!(!lake.is_water((0, 1)));
/// assert_eq!(lake.water_bits(0), [0b1101]);
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Lake {
    water: BitRows,
    swans: [Position; 2],
}

impl Lake {
    /// The value of `.` in [`Cells`].
    pub const WATER: u8 = notation::WATER;
    /// The value of `X` in [`Cells`].
    pub const ICE: u8 = notation::ICE;
    /// The value of `L` in [`Cells`].
    pub const SWAN: u8 = notation::SWAN;

    /// The swans, in reading order.
    pub fn swans(&self) -> [Position; 2] {
        self.swans
    }

    /// Whether a cell is water. A swan's cell is.
    #[inline]
    pub fn is_water(&self, cell: Position) -> bool {
        self.water.is_open(cell)
    }

    /// A row's water: column `c` is bit `c % 64` of word `c / 64`. Spare bits are 0.
    #[inline]
    pub fn water_bits(&self, row: usize) -> &[u64] {
        self.water.row(row)
    }
}

impl Grid for Lake {
    const JUDGE: Constraints = Constraints {
        sides: 1..=1500,
        solid_cells: None,
        one_piece: false,
        time_limit: Duration::from_secs(1),
        memory_limit_mb: 256,
    };

    fn size(&self) -> Size {
        self.water.size
    }

    fn to_cells(&self) -> Cells {
        let mut cells = self.water.to_cells();
        for swan in self.swans {
            cells[swan] = Self::SWAN;
        }
        cells
    }
}

impl Stored for Lake {
    const NOTATION: Notation = Notation::Letters;
    type Word = u64;

    fn store_row(water: &mut Vec<u64>, row: &[u8], backend: Backend) -> u8 {
        BitRows::store(water, row, backend)
    }

    fn assemble(size: Size, words: Vec<u64>, swans: &[Position]) -> Self {
        Self { water: BitRows { size, words }, swans: [swans[0], swans[1]] }
    }
}

impl_text!(Lake);
