//! Turns heights, at one byte a cell, into tiles that each hold one binary digit of them.
//!
//! The tiles show the grid's mirror image in its main diagonal. A row of cells then goes to one bit of
//! every lane, so that hardly anything has to move between lanes.

use fearless_simd::{prelude::*, u8x64, u16x32};
use meltgrid_grid::Cells;

use crate::tiles::{Bits, SIDE, Tiling};

/// The columns that are turned at once, which make four tiles.
const LANES: usize = 64;

/// Visits each tile of a [mirrored](Tiling::mirrored) grid with the four digits of its heights, the
/// lowest first. Zeros pad the last tiles.
#[inline(always)]
pub fn for_each_tile<S: Simd>(
    simd: S,
    heights: &Cells,
    mut visit: impl FnMut(usize, [Bits<S>; 4]),
) {
    let size = heights.size();
    let tiling = Tiling::mirrored(size);
    for (strip, band) in heights.values().chunks(SIDE * size.cols).enumerate() {
        for left in (0..size.cols).step_by(LANES) {
            let width = LANES.min(size.cols - left);
            let mut rows = [u8x64::splat(simd, 0); SIDE];
            if width == LANES && band.len() == SIDE * size.cols {
                for (row, lanes) in rows.iter_mut().enumerate() {
                    *lanes = u8x64::from_slice(simd, &band[row * size.cols + left..][..LANES]);
                }
            } else {
                for (lanes, cells) in rows.iter_mut().zip(band.chunks(size.cols)) {
                    let mut padded = [0; LANES];
                    padded[..width].copy_from_slice(&cells[left..][..width]);
                    *lanes = u8x64::load_array(simd, padded);
                }
            }
            let upper = digits_of(&rows[..8]);
            let lower = digits_of(&rows[8..]);
            let mut tiles = [[Bits::splat(simd, 0); 4]; 4];
            for digit in 0..4 {
                let (first, second) = upper[digit].interleave(lower[digit]);
                (tiles[0][digit], tiles[1][digit]) = first.bitcast::<u16x32<S>>().split();
                (tiles[2][digit], tiles[3][digit]) = second.bitcast::<u16x32<S>>().split();
            }
            let first_tile = tiling.tile_of((left, strip * SIDE));
            for (tile, digits) in (first_tile..).zip(tiles).take(width.div_ceil(SIDE)) {
                visit(tile, digits);
            }
        }
    }
}

/// For each digit, a byte for each column, in which bit `r` comes from row `r` of eight.
///
/// That transposes a matrix of bits in every column, by swapping ever smaller blocks of it.
#[inline(always)]
fn digits_of<S: Simd>(rows: &[u8x64<S>]) -> [u8x64<S>; 4] {
    let mut words = [rows[0].bitcast::<u16x32<S>>(); 4];
    for (row, word) in words.iter_mut().enumerate() {
        *word = rows[row].bitcast::<u16x32<S>>() | rows[row + 4].bitcast::<u16x32<S>>() << 4;
    }
    for (low, high, distance, mask) in
        [(0, 2, 2, 0x3333), (1, 3, 2, 0x3333), (0, 1, 1, 0x5555), (2, 3, 1, 0x5555)]
    {
        let differing = (words[low] >> distance ^ words[high]) & mask;
        words[high] ^= differing;
        words[low] ^= differing << distance;
    }
    [words[0].bitcast(), words[1].bitcast(), words[2].bitcast(), words[3].bitcast()]
}
