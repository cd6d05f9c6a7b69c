//! Floods within a tile, a whole straight run at a time.

use fearless_simd::prelude::*;

use crate::tiles::{Bits, any, apart};

const NORTH: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 4;
const EAST: u8 = 8;

/// For each of some tiles, all the `open` cells that the `seeds` among them reach. Every round
/// waits for the one before, so a second tile costs little.
#[inline(always)]
pub fn fill<S: Simd, const N: usize>(seeds: [Bits<S>; N], open: [Bits<S>; N]) -> [Bits<S>; N] {
    let mut reached = seeds;
    for rounds in 0.. {
        let mut missed = Bits::splat(seeds[0].simd, 0);
        for tile in 0..N {
            let (cells, open) = (reached[tile], open[tile]);
            // A staircase would take a round for every step, so it is crossed along its diagonal.
            // Where there are straight runs, most floods end in one round, and that is tried first.
            let is_staircase = match rounds {
                0 => !has_straight_run(open),
                1 => has_long_diagonal(open),
                _ => false,
            };
            if is_staircase {
                reached[tile] = apart!(open.simd, step(diagonally(cells, open), open));
                missed |= step(reached[tile], open) & !reached[tile];
            } else {
                reached[tile] = round(cells, open);
                missed |= beside(reached[tile], open);
            }
        }
        if !any(missed) {
            break;
        }
    }
    reached
}

/// The `open` cells among these and beside them.
#[inline(always)]
pub fn step<S: Simd>(cells: Bits<S>, open: Bits<S>) -> Bits<S> {
    let upright = moved::<S, NORTH, 1>(cells) | moved::<S, SOUTH, 1>(cells);
    (cells | cells << 1 | cells >> 1 | upright) & open
}

/// Whether four open cells lie in a row or in a column.
#[inline(always)]
fn has_straight_run<S: Simd>(open: Bits<S>) -> bool {
    let (two_across, two_down) = (open & open >> 1, open & moved::<S, NORTH, 1>(open));
    any(two_across & two_across >> 2 | two_down & moved::<S, NORTH, 2>(two_down))
}

/// Whether eight open cells lie in a slanting line, as they seldom do in a maze.
#[inline(always)]
fn has_long_diagonal<S: Simd>(open: Bits<S>) -> bool {
    any(eight_in_line::<S, { NORTH | WEST }>(open) | eight_in_line::<S, { NORTH | EAST }>(open))
}

#[inline(always)]
fn eight_in_line<S: Simd, const HEADING: u8>(open: Bits<S>) -> Bits<S> {
    let two = open & moved::<S, HEADING, 1>(open);
    let four = two & moved::<S, HEADING, 2>(two);
    four & moved::<S, HEADING, 4>(four)
}

/// Extends cells along the four diagonals, wherever a cell beside both ends makes each step a way.
#[inline(always)]
fn diagonally<S: Simd>(reached: Bits<S>, open: Bits<S>) -> Bits<S> {
    let (north, south) = (moved::<S, NORTH, 1>(open), moved::<S, SOUTH, 1>(open));
    let (west, east) = (open >> 1, open << 1);
    slide::<S, { NORTH | WEST }>(reached, open & (north | west))
        | slide::<S, { NORTH | EAST }>(reached, open & (north | east))
        | slide::<S, { SOUTH | WEST }>(reached, open & (south | west))
        | slide::<S, { SOUTH | EAST }>(reached, open & (south | east))
}

/// Extends cells along their rows, and then along their columns.
#[inline(always)]
fn round<S: Simd>(reached: Bits<S>, open: Bits<S>) -> Bits<S> {
    // Eastwards, the carry of an addition crosses a whole run.
    let reached = (open & !(open + reached)) | slide::<S, WEST>(reached, open);
    slide::<S, NORTH>(reached, open) | slide::<S, SOUTH>(reached, open)
}

/// The open cells to the west and east that are not reached yet.
#[inline(always)]
fn beside<S: Simd>(reached: Bits<S>, open: Bits<S>) -> Bits<S> {
    (reached << 1 | reached >> 1) & open & !reached
}

/// Extends cells as far as they can go in a straight line, by steps that double.
#[inline(always)]
fn slide<S: Simd, const HEADING: u8>(mut reached: Bits<S>, open: Bits<S>) -> Bits<S> {
    // The cells at the end of an open stretch as long as the coming step.
    let mut clear = open;
    reached |= clear & moved::<S, HEADING, 1>(reached);
    clear &= moved::<S, HEADING, 1>(clear);
    reached |= clear & moved::<S, HEADING, 2>(reached);
    clear &= moved::<S, HEADING, 2>(clear);
    reached |= clear & moved::<S, HEADING, 4>(reached);
    clear &= moved::<S, HEADING, 4>(clear);
    reached | (clear & moved::<S, HEADING, 8>(reached))
}

/// The heading is a constant so that only its own shifts are compiled.
#[inline(always)]
fn moved<S: Simd, const HEADING: u8, const STEP: usize>(mut bits: Bits<S>) -> Bits<S> {
    if const { HEADING & NORTH != 0 } {
        bits = bits.shift_elements_left::<STEP>(0);
    } else if const { HEADING & SOUTH != 0 } {
        bits = bits.shift_elements_right::<STEP>(0);
    }
    if const { HEADING & WEST != 0 } {
        bits >>= STEP as u32;
    } else if const { HEADING & EAST != 0 } {
        bits <<= STEP as u32;
    }
    bits
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use meltgrid_grid::{Backend, Cells, Position, Size};

    use super::*;
    use crate::tiles::{SIDE, Tile};

    fn tile(is_set: impl Fn(Position) -> bool) -> Tile {
        Tile(std::array::from_fn(|row| {
            (0..SIDE).map(|col| u16::from(is_set((row, col))) << col).sum()
        }))
    }

    /// Noise of every density, alone and over staircases of both slants.
    #[test]
    fn floods_reach_just_the_pieces_of_their_seeds() {
        for case in 0..1200 {
            let noise =
                |(row, col): Position| (row * 7919 + col * 104_729 + case * 613).pow(2) % 10_007;
            let cells = Cells::from_fn(Size::new(SIDE, SIDE), |(row, col)| {
                let is_stair = [false, (row + col) % 3 > 0, (row + 2 * col) % 3 > 0][case % 3];
                u8::from(is_stair != (noise((row, col)) < case * case % 7001))
            });
            let is_seed = |cell| cells[cell] == 1 && noise(cell) % 61 == 0;
            let pieces = cells.pieces(|cell| cell == 1);
            let seeded: Vec<u32> = cells
                .size()
                .positions()
                .filter(|&cell| is_seed(cell))
                .map(|cell| pieces[cell])
                .collect();
            let expected = tile(|cell| cells[cell] == 1 && seeded.contains(&pieces[cell]));
            let (seeds, open) = (tile(is_seed), tile(|cell| cells[cell] == 1));
            let found = dispatch!(Backend::best().level(), simd => {
                let (seeds, open) = (seeds.load(simd), open.load(simd));
                Tile(fill([seeds], [open])[0].to_array())
            });
            assert_eq!(found, expected, "case {case}");
        }
    }
}
