//! Bit-sliced arithmetic on the counters of a tile's cells.
//!
//! Each cell has a four-bit counter that starts at 16 less its height, gains its wet sides every
//! year, and overflows when the cell is gone.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;

use crate::tiles::{Bits, Block, Neighbours, Tile, any};

/// One plane for each binary digit, the lowest first.
#[derive(Clone, Copy, Zeroable)]
pub struct Counters([Tile; 4]);

impl Counters {
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, heights: &Block) {
        for (digit, plane) in (0_u32..).zip(&mut self.0) {
            plane.store(heights.bits(simd, |height| (16 - height) >> digit & 1));
        }
    }

    /// Adds the sides without ice, and returns the cells that overflow.
    #[inline(always)]
    pub fn add_year<S: Simd>(&mut self, simd: S, ice: &Neighbours<S>) -> Bits<S> {
        let zero = Tile::EMPTY.load(simd);
        let (ones, twos) = full_adder(!ice.north, !ice.south, !ice.west);
        let mut carry = !ice.east;
        for (plane, addend) in self.0.iter_mut().zip([ones, twos, zero, zero]) {
            let digit;
            (digit, carry) = full_adder(plane.load(simd), addend, carry);
            plane.store(digit);
        }
        carry
    }

    /// Adds eight years at once, or else four, if none of the `cells` overflows; returns how many.
    ///
    /// Four years add the wet sides to the upper two digits, and eight add them to the top one.
    #[inline(always)]
    pub fn add_quiet_years<S: Simd>(&mut self, cells: Bits<S>, ice: &Neighbours<S>) -> Option<u32> {
        let (ones, twos) = full_adder(!ice.north, !ice.south, !ice.west);
        let (odd, carry) = (ones ^ !ice.east, ones & !ice.east);
        let [.., fours, eights] = &mut self.0;
        let (four, eight) = (fours.load(cells.simd), eights.load(cells.simd));
        let (top, overflows) = full_adder(eight, twos ^ carry, four & odd);
        if any(cells & (overflows | twos & carry)) {
            None
        } else if any(cells & (twos | carry | eight & odd)) {
            fours.store(four ^ odd);
            eights.store(top);
            Some(4)
        } else {
            eights.store(eight ^ odd);
            Some(8)
        }
    }

    /// Subtracts, by adding to the complement.
    #[inline(always)]
    pub fn take_back<S: Simd>(&mut self, simd: S, years: u32, ice: &Neighbours<S>) {
        self.complement(simd);
        for _ in 0..years {
            self.add_year(simd, ice);
        }
        self.complement(simd);
    }

    #[inline(always)]
    fn complement<S: Simd>(&mut self, simd: S) {
        for plane in &mut self.0 {
            plane.store(!plane.load(simd));
        }
    }
}

#[inline(always)]
fn full_adder<S: Simd>(a: Bits<S>, b: Bits<S>, c: Bits<S>) -> (Bits<S>, Bits<S>) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}
