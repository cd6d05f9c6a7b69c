//! Bit-sliced arithmetic on the counters of a tile's cells.
//!
//! Each cell has a four-bit counter that starts at 16 less its height, gains its wet sides every
//! year, and overflows when the cell is gone.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;

use crate::tiles::{Bits, Neighbours, Tile, any};

/// One plane for each binary digit, the lowest first.
#[derive(Clone, Copy, Zeroable)]
pub struct Counters([Tile; 4]);

impl Counters {
    /// Starts from the digits of the heights.
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, heights: [Bits<S>; 4]) {
        // To negate a number, keep its digits up to the lowest 1, and flip all above that.
        let mut has_lower_one = Tile::EMPTY.load(heights[0].simd);
        for (plane, digit) in self.0.iter_mut().zip(heights) {
            plane.store(digit ^ has_lower_one);
            has_lower_one |= digit;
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

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use meltgrid_grid::Backend;

    use super::*;

    /// The quiet years of one counter, whose bits in `wet` are its sides, and its value after them.
    fn quiet_years<S: Simd>(simd: S, value: u32, wet: u32) -> (Option<u32>, u32) {
        let filled = |bits: u32, bit: u32| Tile([if bits >> bit & 1 == 1 { !0 } else { 0 }; _]);
        let mut counters = Counters([0, 1, 2, 3].map(|digit| filled(value, digit)));
        let [north, south, west, east] = [0, 1, 2, 3].map(|side| filled(!wet, side).load(simd));
        let years = counters
            .add_quiet_years(!Tile::EMPTY.load(simd), &Neighbours { north, south, west, east });
        (years, counters.0.iter().rfold(0, |sum, plane| 2 * sum + u32::from(plane.0[0] & 1)))
    }

    #[test]
    fn quiet_years_are_plain_arithmetic() {
        for (value, wet) in (0..256_u32).map(|both| (both / 16, both % 16)) {
            let after = |years| value + years * wet.count_ones();
            let years = [8, 4].into_iter().find(|&years| after(years) < 16);
            let found = dispatch!(Backend::best().level(), simd => quiet_years(simd, value, wet));
            assert_eq!(found, (years, after(years.unwrap_or(0))), "{value}, sides {wet:04b}");
        }
    }
}
