//! Floods within a tile, a whole straight run at a time.

use fearless_simd::prelude::*;

use crate::tiles::{Bits, any};

/// For each of some tiles, all the `open` cells that the `seeds` among them reach. Every round
/// waits for the one before, so a second tile costs little.
#[inline(always)]
pub fn fill<S: Simd, const N: usize>(seeds: [Bits<S>; N], open: [Bits<S>; N]) -> [Bits<S>; N] {
    let mut reached = seeds;
    loop {
        let mut missed = Bits::splat(seeds[0].simd, 0);
        for tile in 0..N {
            reached[tile] = round(reached[tile], open[tile]);
            missed |= beside(reached[tile], open[tile]);
        }
        if !any(missed) {
            return reached;
        }
    }
}

/// Extends cells along their rows, and then along their columns.
#[inline(always)]
fn round<S: Simd>(reached: Bits<S>, open: Bits<S>) -> Bits<S> {
    // Eastwards, the carry of an addition crosses a whole run.
    let reached = (open & !(open + reached)) | slide(reached, open, Heading::West);
    slide(reached, open, Heading::North) | slide(reached, open, Heading::South)
}

/// The open cells to the west and east that are not reached yet.
#[inline(always)]
fn beside<S: Simd>(reached: Bits<S>, open: Bits<S>) -> Bits<S> {
    (reached << 1 | reached >> 1) & open & !reached
}

#[derive(Clone, Copy)]
enum Heading {
    North,
    South,
    West,
}

/// Extends cells as far as they can go in a straight line, by steps that double.
#[inline(always)]
fn slide<S: Simd>(mut reached: Bits<S>, open: Bits<S>, heading: Heading) -> Bits<S> {
    // The cells at the end of an open stretch as long as the coming step.
    let mut clear = open;
    reached |= clear & moved::<S, 1>(reached, heading);
    clear &= moved::<S, 1>(clear, heading);
    reached |= clear & moved::<S, 2>(reached, heading);
    clear &= moved::<S, 2>(clear, heading);
    reached |= clear & moved::<S, 4>(reached, heading);
    clear &= moved::<S, 4>(clear, heading);
    reached | (clear & moved::<S, 8>(reached, heading))
}

#[inline(always)]
fn moved<S: Simd, const STEP: usize>(bits: Bits<S>, heading: Heading) -> Bits<S> {
    match heading {
        Heading::North => bits.shift_elements_left::<STEP>(0),
        Heading::South => bits.shift_elements_right::<STEP>(0),
        Heading::West => bits >> STEP as u32,
    }
}
