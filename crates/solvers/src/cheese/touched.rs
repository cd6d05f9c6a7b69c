//! The tiles in or beside which air has arrived since they were last found to hold still.
//!
//! A tile is listed, asleep, or all air and so done with. Each tile knows which of its neighbours
//! sleep, so new air takes one test to tell whether it wakes any. On a moving front it seldom does.

use fearless_simd::prelude::*;

use crate::edges::EDGES;
use crate::tiles::{Bits, Tiling, any};

/// Beside a set of edges, marks a tile that is itself asleep.
const ASLEEP: u8 = 16;

pub struct Touched {
    tiling: Tiling,
    pub tiles: Vec<u32>,
    /// For each tile, the set of edges behind which one is asleep.
    marks: Vec<u8>,
}

impl Touched {
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, tiles: Vec::new(), marks: tiling.plane() }
    }

    /// The tile must be awake, and the caller takes it off the list.
    #[inline]
    pub fn put_to_sleep(&mut self, tile: usize) {
        self.flip(tile);
    }

    #[inline]
    pub fn wake(&mut self, tile: usize) {
        if self.marks[tile] & ASLEEP != 0 {
            self.flip(tile);
            self.tiles.push(tile as u32);
        }
    }

    /// Wakes the tiles that lie beside some of a tile's cells.
    #[inline(always)]
    pub fn wake_beside<S: Simd>(&mut self, tile: usize, cells: Bits<S>) {
        let edges = self.marks[tile] % ASLEEP;
        if any(cells & EDGES[usize::from(edges)].load(cells.simd)) {
            let mut set = 0;
            for edge in 0..4 {
                set |= u8::from(any(cells & EDGES[1 << edge].load(cells.simd))) << edge;
            }
            set &= edges;
            while set != 0 {
                self.wake(self.tiling.sides(tile)[set.trailing_zeros() as usize]);
                set &= set - 1;
            }
        }
    }

    #[inline]
    fn flip(&mut self, tile: usize) {
        self.marks[tile] ^= ASLEEP;
        for (edge, side) in self.tiling.sides(tile).into_iter().enumerate() {
            // Opposite edges differ in their lowest bit.
            self.marks[side] ^= 1 << (edge ^ 1);
        }
    }
}
