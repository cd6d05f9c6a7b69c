//! The input of Swan Lake.

use std::time::Duration;

use fearless_simd::{dispatch, prelude::*, u8x64};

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
    size: Size,
    water: Vec<u64>,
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
    pub fn is_water(&self, (row, col): Position) -> bool {
        self.water_bits(row)[col / 64] >> (col % 64) & 1 == 1
    }

    /// A row's water: column `c` is bit `c % 64` of word `c / 64`. Spare bits are 0.
    #[inline]
    pub fn water_bits(&self, row: usize) -> &[u64] {
        let words = self.size.cols.div_ceil(64);
        &self.water[row * words..][..words]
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
        self.size
    }

    fn to_cells(&self) -> Cells {
        let value = |cell| if self.is_water(cell) { Self::WATER } else { Self::ICE };
        let mut cells = Cells::from_fn(self.size, value);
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
        dispatch!(backend.level(), simd => pack_water(simd, row, water))
    }

    fn assemble(size: Size, water: Vec<u64>, swans: &[Position]) -> Self {
        Self { size, water, swans: [swans[0], swans[1]] }
    }
}

impl_text!(Lake);

#[inline(always)]
fn pack_water<S: Simd>(simd: S, row: &[u8], water: &mut Vec<u64>) -> u8 {
    let (whole, rest) = row.as_chunks::<64>();
    let mut last = [Lake::ICE; 64];
    last[..rest.len()].copy_from_slice(rest);
    let start = water.len();
    water.resize(start + row.len().div_ceil(64), 0);

    let mut highest = u8x64::splat(simd, 0);
    for (index, word) in water[start..].iter_mut().enumerate() {
        let cells = u8x64::load_array_ref(simd, whole.get(index).unwrap_or(&last));
        highest = highest.max(cells);
        *word = !cells.simd_eq(Lake::ICE).to_bitmask();
    }
    highest.reduce_max()
}
