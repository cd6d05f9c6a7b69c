//! Iceberg, by bit-sliced arithmetic on the tiles of the coast, 256 cells to an instruction.
//!
//! Each cell has a four-bit counter that starts at 16 less its height, gains its wet sides every
//! year, and overflows when the cell is gone. A tile sleeps until water touches it.
//!
//! The same pass counts corners, which gives the Euler number: pieces less holes. Melting never
//! makes a hole, so an iceberg in one piece stays so until that number rises. Only then are the
//! pieces counted. Time: O(cells), plus a scan in each year that opens a hole. Memory: 6 bits a cell.

use fearless_simd::{dispatch, prelude::*, u8x64, u64x4};
use meltgrid_grid::{Backend, Grid, Iceberg};

use super::Fate;
use crate::active::ActiveTiles;
use crate::runs::Runs;
use crate::tiles::{Bits, Neighbours, SIDE, Tile, Tiling, any, rows_from};

pub fn solve(iceberg: &Iceberg, backend: Backend) -> Fate {
    dispatch!(backend.level(), simd => fate(simd, iceberg))
}

#[inline(always)]
fn fate<S: Simd>(simd: S, iceberg: &Iceberg) -> Fate {
    let tiling = Tiling::new(iceberg.size());
    let (mut ice, mut counters) = slice(simd, iceberg, tiling);
    let mut next_ice = ice.clone();
    let mut coast = ActiveTiles::new(simd, tiling, &ice);

    let mut euler_when_whole = i64::MIN;
    let mut year = 0;
    loop {
        let mut corners = u64x4::splat(simd, 0);
        coast.step(
            simd,
            #[inline(always)]
            |tile| {
                let here = ice[tile].load(simd);
                let near = Neighbours::of(simd, &ice, tiling, tile);
                let south_west = near.south << 1
                    | rows_from(simd, &ice, (tile - tiling.height) * SIDE + 1) >> 15;
                let facing_west = here & !near.west;
                corners +=
                    count(facing_west & !near.north) - count(facing_west & near.south & south_west);

                let left = here & !add_wet_sides(simd, &mut counters[tile], &near);
                next_ice[tile].store(left);
                // An empty tile stays for one more year, which clears it in both planes.
                any(here).then_some(left)
            },
        );
        if coast.is_empty() {
            return Fate::MeltsAway(year);
        }
        let euler = corners.reduce_sum().cast_signed();
        if euler > 1 || (euler > euler_when_whole && count_pieces(&ice, tiling) > 1) {
            return Fate::Splits(year);
        }
        euler_when_whole = euler;
        std::mem::swap(&mut ice, &mut next_ice);
        year += 1;
    }
}

fn count_pieces(ice: &[Tile], tiling: Tiling) -> usize {
    let mut runs = Runs::new();
    for row in 0..(tiling.height - 2) * SIDE {
        let part = |&(tile, shift): &(usize, usize)| u64::from(ice[tile].0[row % SIDE]) << shift;
        let words = 0..(tiling.strips - 2) * SIDE / 64;
        runs.add_row(words.map(|word| tiling.word_parts(row, word).iter().map(part).sum()));
    }
    runs.pieces
}

/// The plane of ice, and each tile's counters as four planes, lowest bit first.
#[inline(always)]
fn slice<S: Simd>(simd: S, iceberg: &Iceberg, tiling: Tiling) -> (Vec<Tile>, Vec<[Tile; 4]>) {
    let (mut ice, mut counters): (Vec<Tile>, Vec<[Tile; 4]>) = (tiling.plane(), tiling.plane());
    tiling.for_each_word(
        iceberg.heights(),
        #[inline(always)]
        |row, word, heights| {
            let heights = u8x64::from_slice(simd, heights);
            let counter = u8x64::splat(simd, 16) - heights;
            let solid = heights.simd_ne(0).to_bitmask();
            let mut digits = [0; 4];
            for (digit, bits) in digits.iter_mut().enumerate() {
                *bits = (counter & (1 << digit)).simd_ne(0).to_bitmask();
            }
            for (tile, shift) in tiling.word_parts(row, word) {
                ice[tile].0[row % SIDE] = (solid >> shift) as u16;
                for (plane, bits) in counters[tile].iter_mut().zip(digits) {
                    plane.0[row % SIDE] = (bits >> shift) as u16;
                }
            }
        },
    );
    (ice, counters)
}

/// Adds the sides without ice to the counters, and returns the cells that overflow.
#[inline(always)]
fn add_wet_sides<S: Simd>(simd: S, counters: &mut [Tile; 4], ice: &Neighbours<S>) -> Bits<S> {
    let zero = Tile::EMPTY.load(simd);
    let (ones, twos) = full_adder(!ice.north, !ice.south, !ice.west);
    let mut carry = !ice.east;
    for (plane, addend) in counters.iter_mut().zip([ones, twos, zero, zero]) {
        let digit;
        (digit, carry) = full_adder(plane.load(simd), addend, carry);
        plane.store(digit);
    }
    carry
}

#[inline(always)]
fn full_adder<S: Simd>(a: Bits<S>, b: Bits<S>, c: Bits<S>) -> (Bits<S>, Bits<S>) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

#[inline(always)]
fn count<S: Simd>(bits: Bits<S>) -> u64x4<S> {
    bits.bitcast::<u64x4<S>>().count_ones()
}
