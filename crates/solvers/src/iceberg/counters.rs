//! Bit-sliced arithmetic on the counters of a tile's cells.

use fearless_simd::prelude::*;

use crate::tiles::{Bits, Neighbours, Tile};

/// Adds the sides without ice to the counters, and returns the cells that overflow.
#[inline(always)]
pub fn add_wet_sides<S: Simd>(simd: S, counters: &mut [Tile; 4], ice: &Neighbours<S>) -> Bits<S> {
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
