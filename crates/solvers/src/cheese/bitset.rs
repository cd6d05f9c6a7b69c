//! Cheese, on the tiles that the air touched in the last hour, 256 cells to an instruction.
//!
//! An hour first finds the cheese with two sides on air, in all those tiles. Then it lets the air
//! into the melted cells, and on through any hole that they open.
//! Time: O(rows × cols), since a tile is visited only when a cell in or beside it has become air.
//! Memory: 3 bits a cell.

use fearless_simd::{dispatch, prelude::*};
use meltgrid_grid::{Backend, Cheese, Grid};

use crate::active::{ActiveTiles, State};
use crate::fill::fill_small;
use crate::tiles::{Around, Bits, Neighbours, SIDE, Tile, Tiling, any, apart, exits};

pub fn solve(cheese: &Cheese, backend: Backend) -> u32 {
    dispatch!(backend.level(), simd => hours(simd, cheese))
}

#[inline(always)]
fn hours<S: Simd>(simd: S, cheese: &Cheese) -> u32 {
    let mut board = apart!(simd, Board::new(simd, cheese));
    let mut hours = 0;
    loop {
        apart!(simd, board.fill_holes(simd));
        if !apart!(simd, board.melt(simd)) {
            return hours;
        }
        hours += 1;
    }
}

/// A cell that is neither air nor hole is cheese.
struct Board {
    tiling: Tiling,
    air: Vec<Tile>,
    holes: Vec<Tile>,
    /// Awake where air has arrived, in a tile or beside it, since it was found to hold still.
    touched: ActiveTiles,
    /// This hour's melting cells, in the order of the touched tiles.
    melting: Vec<Tile>,
    /// Holes that the air has reached and not yet spread from, by tile.
    opened: Vec<(usize, Tile)>,
}

impl Board {
    #[inline(always)]
    fn new<S: Simd>(simd: S, cheese: &Cheese) -> Self {
        let tiling = Tiling::mirrored(cheese.size());
        let mut holes: Vec<Tile> = tiling.plane();
        // All beyond the grid's tiles is air from the start.
        let mut air = vec![Tile([!0; SIDE]); holes.len()];
        tiling.for_each_block(
            cheese.cells(),
            #[inline(always)]
            |tile, block| {
                holes[tile].store(!block.bits(simd, |cell| cell));
                air[tile] = Tile::EMPTY;
            },
        );
        let touched = ActiveTiles::new(tiling, |_| State::Asleep);
        let mut corner = Tile::EMPTY;
        corner.0[0] = 1;
        let opened = vec![(tiling.tile_of((0, 0)), corner)];
        Self { tiling, air, holes, touched, melting: tiling.plane(), opened }
    }

    /// Melts an hour's cheese; false if there is none.
    ///
    /// Every tile is looked at before any air is let in, so that this hour's air melts nothing yet,
    /// and no tile falls asleep after the air that should wake it. A hole has no side on air, or it
    /// would be filled, so whatever has two and is not air is cheese.
    #[inline(always)]
    fn melt<S: Simd>(&mut self, simd: S) -> bool {
        let (air, melting) = (Around::new(&self.air, self.tiling), self.melting.as_mut_slice());
        let mut count = 0;
        self.touched.sift(
            #[inline(always)]
            |tile| {
                let (here, Neighbours { north, south, west, east }) = air.load(simd, tile);
                let two_sides = (north & south) | (west & east) | ((north | south) & (west | east));
                if any(two_sides & !here) {
                    melting[count].store(two_sides & !here);
                    count += 1;
                    State::Awake
                } else if any(!here) {
                    State::Asleep
                } else {
                    State::Done
                }
            },
        );
        for index in 0..count {
            let tile = self.touched.awake()[index] as usize;
            self.let_air_in(simd, tile, self.melting[index].load(simd));
        }
        count > 0
    }

    #[inline(always)]
    fn fill_holes<S: Simd>(&mut self, simd: S) {
        while let Some((tile, cells)) = self.opened.pop() {
            self.touched.wake(tile);
            self.let_air_in(simd, tile, cells.load(simd));
        }
    }

    /// Makes air of the cells and of the holes that they open in their own tile.
    #[inline(always)]
    fn let_air_in<S: Simd>(&mut self, simd: S, tile: usize, mut fresh: Bits<S>) {
        let holes = self.holes[tile].load(simd);
        if any(holes) {
            fresh = fill_small(fresh, fresh | holes);
            self.holes[tile].store(holes & !fresh);
        }
        let air = self.air[tile].load(simd);
        self.air[tile].store(air | fresh);
        self.touched.wake_beside(tile, fresh);

        let (sides, mut opened) = (self.tiling.sides(tile), exits(fresh));
        for (side, cells) in sides.into_iter().zip(&mut opened) {
            *cells &= self.holes[side].load(simd);
        }
        if any(opened[0] | opened[1] | opened[2] | opened[3]) {
            for (side, cells) in sides.into_iter().zip(opened) {
                if any(cells) {
                    self.opened.push((side, Tile(cells.to_array())));
                }
            }
        }
    }
}
