//! Rows at one bit a cell, which is how a lake and a cheese are kept.

use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::{Backend, Cells, Position, Size};

/// Which cells of a grid are open: water in a lake, or empty beside cheese.
#[derive(Clone, PartialEq, Eq)]
pub struct BitRows {
    pub size: Size,
    pub words: Vec<u64>,
}

/// The value of ice and of cheese. All other cells are open.
const SOLID: u8 = 1;

impl BitRows {
    /// Appends a row to the words, and returns its greatest value.
    pub fn store(words: &mut Vec<u64>, row: &[u8], backend: Backend) -> u8 {
        dispatch!(backend.level(), simd => pack(simd, row, words))
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        let words = self.size.cols.div_ceil(64);
        &self.words[row * words..][..words]
    }

    #[inline]
    pub fn is_open(&self, (row, col): Position) -> bool {
        self.row(row)[col / 64] >> (col % 64) & 1 == 1
    }

    /// The open cells are 0.
    pub fn to_cells(&self) -> Cells {
        Cells::from_fn(self.size, |cell| if self.is_open(cell) { 0 } else { SOLID })
    }
}

#[inline(always)]
fn pack<S: Simd>(simd: S, row: &[u8], words: &mut Vec<u64>) -> u8 {
    let (whole, rest) = row.as_chunks::<64>();
    let start = words.len();
    words.resize(start + row.len().div_ceil(64), 0);

    let mut highest = u8x64::splat(simd, 0);
    for (word, cells) in words[start..].iter_mut().zip(whole) {
        let cells = u8x64::load_array_ref(simd, cells);
        highest = highest.max(cells);
        *word = !cells.simd_eq(SOLID).to_bitmask();
    }
    if let Some(word) = words.get_mut(start + whole.len()) {
        let mut last = [0; 64];
        last[..rest.len()].copy_from_slice(rest);
        let cells = u8x64::load_array_ref(simd, &last);
        let spare_bits = u64::MAX << rest.len();
        highest = highest.max(cells);
        *word = !(cells.simd_eq(SOLID).to_bitmask() | spare_bits);
    }
    highest.reduce_max()
}
