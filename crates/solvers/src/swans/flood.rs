//! Whether a day's water joins the swans, by flooding from both a tile at a time.
//!
//! The floods keep in step, so a swan in a small pond settles the matter early. They skip open
//! water, except on one fixed route between the swans: whoever follows that route, and swims
//! along the shore of all ice that blocks it, arrives if anyone can.

use fearless_simd::prelude::*;
use meltgrid_grid::Position;

use crate::fill::fill;
use crate::tiles::{Bits, SIDE, Tile, Tiling, any, exits};

pub struct Flood {
    route: Route,
    fronts: [Front; 2],
}

/// The fixed route, which runs along the first swan's row and the second swan's column.
#[derive(Clone, Copy)]
struct Route {
    tiling: Tiling,
    corner: usize,
}

/// What one swan has reached.
struct Front {
    swan: Position,
    heads_east: bool,
    reached: Vec<Tile>,
    /// Tiles that were entered and still have to be filled.
    pending: Vec<u32>,
    /// The lowest and the highest tile filled, which bound what has to be wiped.
    span: (usize, usize),
}

impl Flood {
    pub fn new(tiling: Tiling, [first, second]: [Position; 2]) -> Self {
        let front = |(swan, other): (Position, Position)| Front {
            swan,
            heads_east: swan.1 < other.1,
            reached: tiling.plane(),
            pending: Vec::new(),
            span: (tiling.tile_of(swan), tiling.tile_of(swan)),
        };
        let route = Route { tiling, corner: tiling.tile_of((first.0, second.1)) };
        Self { route, fronts: [(first, second), (second, first)].map(front) }
    }

    #[inline(always)]
    pub fn joins_swans<S: Simd>(&mut self, simd: S, water: &[Tile]) -> bool {
        let (route, [first, second]) = (self.route, &mut self.fronts);
        first.restart(route.tiling);
        second.restart(route.tiling);
        loop {
            let Some(a) = first.next_tile(simd, water, route) else { return false };
            let Some(b) = second.next_tile(simd, water, route) else { return false };
            let seeds = [first.reached[a].load(simd), second.reached[b].load(simd)];
            let [in_a, in_b] = fill(seeds, [water[a].load(simd), water[b].load(simd)]);
            if any(in_a & second.reached[a].load(simd) | in_b & first.reached[b].load(simd)) {
                return true;
            }
            // The swans are in reading order, so the second is never north of the first.
            first.spill::<S, true>(water, route.tiling, a, in_a);
            second.spill::<S, false>(water, route.tiling, b, in_b);
        }
    }
}

impl Route {
    /// Whether a tile is off the route, with nothing but water in and around it.
    #[inline(always)]
    fn skips<S: Simd>(self, simd: S, water: &[Tile], tile: usize) -> bool {
        let (mut all, height) = (water[tile].load(simd), self.tiling.height);
        if any(!all) {
            return false;
        }
        for middle in [tile - height, tile, tile + height] {
            for near in &water[middle - 1..middle + 2] {
                all &= near.load(simd);
            }
        }
        !any(!all) && tile % height != self.corner % height && tile / height != self.corner / height
    }
}

impl Front {
    fn restart(&mut self, tiling: Tiling) {
        bytemuck::fill_zeroes(
            &mut self.reached[self.span.0 - tiling.height..=self.span.1 + tiling.height],
        );
        let tile = tiling.tile_of(self.swan);
        self.reached[tile].0[self.swan.0 % SIDE] = 1 << (self.swan.1 % SIDE);
        self.pending.clear();
        self.pending.push(tile as u32);
        self.span = (tile, tile);
    }

    #[inline(always)]
    fn next_tile<S: Simd>(&mut self, simd: S, water: &[Tile], route: Route) -> Option<usize> {
        loop {
            let tile = self.pending.pop()? as usize;
            if !route.skips(simd, water, tile) {
                return Some(tile);
            }
        }
    }

    /// Records a filled tile, and queues each tile beside it where that reaches new water.
    #[inline(always)]
    fn spill<S: Simd, const HEADS_SOUTH: bool>(
        &mut self,
        water: &[Tile],
        tiling: Tiling,
        tile: usize,
        filled: Bits<S>,
    ) {
        let (simd, reached) = (filled.simd, &mut self.reached[..water.len()]);
        reached[tile].store(filled);
        self.span = (self.span.0.min(tile), self.span.1.max(tile));

        let (sides, cells) = (tiling.sides(tile), exits(filled));
        let exit = |side: usize| (sides[side], cells[side]);
        let (north, south, west, east) = (exit(0), exit(1), exit(2), exit(3));
        let (behind, ahead) = if self.heads_east { (west, east) } else { (east, west) };
        // The last tile queued is the first filled, so those towards the other swan come last.
        let order =
            if HEADS_SOUTH { [north, behind, south, ahead] } else { [south, behind, ahead, north] };

        // Every tile is written to the queue and only some are counted: a maze would defeat a branch.
        let mut length = self.pending.len();
        self.pending.extend([0; 4]);
        let pending = self.pending.as_mut_slice();
        for (side, cells) in order {
            let (known, entered) = (reached[side].load(simd), cells & water[side].load(simd));
            reached[side].store(known | entered);
            pending[length] = side as u32;
            length += usize::from(any(entered & !known));
        }
        self.pending.truncate(length);
    }
}
