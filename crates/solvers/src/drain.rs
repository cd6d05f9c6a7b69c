//! Takes whole pieces out of a plane, by flooding from tile to tile.

use std::collections::VecDeque;

use fearless_simd::prelude::*;

use crate::fill::fill;
use crate::tiles::{Bits, Tile, Tiling, any, exits};

/// The cells that a flood has entered, and from which it has yet to spread.
pub struct Drain {
    tiling: Tiling,
    /// The oldest go first. A stack would grow to hold most of an open plane.
    entered: VecDeque<(usize, Tile)>,
}

impl Drain {
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, entered: VecDeque::new() }
    }

    #[inline]
    pub fn enter(&mut self, tile: usize, cells: Tile) {
        self.entered.push_back((tile, cells));
    }

    /// Enters the cells of the plane that some cells of a tile touch in the four tiles beside it.
    #[inline(always)]
    pub fn enter_beside<S: Simd>(&mut self, plane: &[Tile], tile: usize, cells: Bits<S>) {
        let sides = self.tiling.sides(tile);
        let mut touched = exits(cells);
        for (side, touched) in sides.into_iter().zip(&mut touched) {
            *touched &= plane[side].load(cells.simd);
        }
        if any(touched[0] | touched[1] | touched[2] | touched[3]) {
            for (side, touched) in sides.into_iter().zip(touched) {
                if any(touched) {
                    self.enter(side, Tile(touched.to_array()));
                }
            }
        }
    }

    /// Clears every piece of the plane that was entered. `on_clear` hears of each part, with its tile.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        plane: &mut [Tile],
        mut on_clear: impl FnMut(usize, Bits<S>),
    ) {
        while let Some((tile, entered)) = self.entered.pop_front() {
            let open = plane[tile].load(simd);
            let seeds = entered.load(simd) & open;
            // Another way may have led to the same cells meanwhile.
            if any(seeds) {
                let cleared = if any(!open) { fill([seeds], [open])[0] } else { open };
                plane[tile].store(open & !cleared);
                on_clear(tile, cleared);
                self.enter_beside(plane, tile, cleared);
            }
        }
    }
}
