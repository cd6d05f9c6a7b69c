//! Whether a day's water joins the swans, by flooding from both a tile at a time.
//!
//! The floods take turns, so a swan in a small pond settles the matter early. They skip open
//! water, except on one fixed route between the swans: whoever follows that route, and swims
//! along the shore of all ice that blocks it, arrives if anyone can.

use fearless_simd::prelude::*;
use meltgrid_grid::Position;

use crate::tiles::{Bits, SIDE, Tile, Tiling, any, fill};

pub struct Flood {
    tiling: Tiling,
    swans: [Position; 2],
    fronts: [Front; 2],
}

/// What one swan has reached.
struct Front {
    reached: Vec<Tile>,
    /// Tiles that were entered and still have to be filled.
    pending: Vec<u32>,
    filled: Vec<u32>,
}

impl Flood {
    pub fn new(tiling: Tiling, swans: [Position; 2]) -> Self {
        let front = |_| Front { reached: tiling.plane(), pending: Vec::new(), filled: Vec::new() };
        Self { tiling, swans, fronts: swans.map(front) }
    }

    #[inline(always)]
    pub fn joins_swans<S: Simd>(&mut self, simd: S, water: &[Tile]) -> bool {
        simd.vectorize(
            #[inline(always)]
            || {
                for (front, swan) in self.fronts.iter_mut().zip(self.swans) {
                    front.restart(self.tiling, swan);
                }
                loop {
                    if let Some(joined) = self.advance::<S, 0>(simd, water) {
                        return joined;
                    }
                    if let Some(joined) = self.advance::<S, 1>(simd, water) {
                        return joined;
                    }
                }
            },
        )
    }

    /// Fills one more tile for a swan, and gives the answer if that settles it.
    #[inline(always)]
    fn advance<S: Simd, const SWAN: usize>(&mut self, simd: S, water: &[Tile]) -> Option<bool> {
        let Some(tile) = self.fronts[SWAN].pending.pop() else { return Some(false) };
        self.fronts[SWAN].filled.push(tile);
        let tile = tile as usize;
        let open = water[tile].load(simd);
        let mut reached = open;
        if any(!open) {
            reached = fill(self.fronts[SWAN].reached[tile].load(simd), open);
        } else if self.is_far_from_shore(simd, water, tile) && !self.is_on_route(tile) {
            return None;
        }
        if any(reached & self.fronts[1 - SWAN].reached[tile].load(simd)) {
            return Some(true);
        }

        let front = &mut self.fronts[SWAN];
        front.reached[tile].store(reached);
        let [north, south, west, east] = self.tiling.sides(tile);
        let north = (north, reached.shift_elements_right::<15>(0));
        let south = (south, reached.shift_elements_left::<15>(0));
        let (west, east) = ((west, reached << 15), (east, reached >> 15));
        // The last tile entered is the first filled, so those towards the other swan come last.
        let exits = match (SWAN, self.swans[SWAN].1 < self.swans[1 - SWAN].1) {
            (0, true) => [north, west, south, east],
            (0, false) => [north, east, south, west],
            (_, true) => [south, west, east, north],
            (_, false) => [south, east, west, north],
        };
        front.enter(simd, water, exits);
        None
    }

    #[inline(always)]
    fn is_far_from_shore<S: Simd>(&self, simd: S, water: &[Tile], tile: usize) -> bool {
        let mut all = Tile::FULL.load(simd);
        for middle in [tile - self.tiling.height, tile, tile + self.tiling.height] {
            for tile in &water[middle - 1..middle + 2] {
                all &= tile.load(simd);
            }
        }
        !any(!all)
    }

    /// The route runs along the first swan's row and the second swan's column.
    fn is_on_route(&self, tile: usize) -> bool {
        let corner = self.tiling.tile_of((self.swans[0].0, self.swans[1].1));
        let height = self.tiling.height;
        tile % height == corner % height || tile / height == corner / height
    }
}

impl Front {
    fn restart(&mut self, tiling: Tiling, swan: Position) {
        for tile in self.pending.drain(..).chain(self.filled.drain(..)) {
            self.reached[tile as usize] = Tile::EMPTY;
        }
        let tile = tiling.tile_of(swan);
        self.reached[tile].0[swan.0 % SIDE] = 1 << (swan.1 % SIDE);
        self.pending.push(tile as u32);
    }

    /// Queues each tile where the given cells are new water. A maze would defeat a branch here.
    #[inline(always)]
    fn enter<S: Simd>(&mut self, simd: S, water: &[Tile], exits: [(usize, Bits<S>); 4]) {
        let mut length = self.pending.len();
        self.pending.extend([0; 4]);
        for (tile, cells) in exits {
            let known = self.reached[tile].load(simd);
            let entered = cells & water[tile].load(simd);
            self.reached[tile].store(known | entered);
            self.pending[length] = tile as u32;
            length += usize::from(any(entered & !known));
        }
        self.pending.truncate(length);
    }
}
