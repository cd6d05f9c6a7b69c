//! Cheese, on the tiles that the air touched in the last hour, 256 cells to an instruction.
//!
//! An hour first finds the cheese with two sides on air, in all those tiles. Then it lets the air
//! into the melted cells, and on through any hole that they open.
//! Time: O(rows × cols). Memory: 2 bits a cell.

use fearless_simd::{dispatch, prelude::*, u8x64};
use meltgrid_grid::{Backend, Cheese, Grid};

use crate::fill::fill;
use crate::tiles::{Neighbours, SIDE, Tile, Tiling, any, exits};

pub fn solve(cheese: &Cheese, backend: Backend) -> u32 {
    dispatch!(backend.level(), simd => hours(simd, cheese))
}

#[inline(always)]
fn hours<S: Simd>(simd: S, cheese: &Cheese) -> u32 {
    let mut board = Board::new(simd, cheese);
    let mut hours = 0;
    loop {
        board.let_air_in(simd);
        board.find_melting(simd);
        if board.arriving.is_empty() {
            return hours;
        }
        hours += 1;
    }
}

struct Board {
    tiling: Tiling,
    cheese: Vec<Tile>,
    air: Vec<Tile>,
    /// Cells that are about to become air, by tile.
    arriving: Vec<(usize, Tile)>,
    /// The tiles in or beside which air has arrived this hour, as a list and as marks.
    touched: Vec<usize>,
    is_touched: Vec<bool>,
}

impl Board {
    #[inline(always)]
    fn new<S: Simd>(simd: S, input: &Cheese) -> Self {
        let tiling = Tiling::new(input.size());
        let mut cheese: Vec<Tile> = tiling.plane();
        tiling.for_each_word(
            input.cells(),
            #[inline(always)]
            |row, word, cells| {
                let bits = u8x64::from_slice(simd, cells).simd_ne(0).to_bitmask();
                for (tile, shift) in tiling.word_parts(row, word) {
                    cheese[tile].0[row % SIDE] = (bits >> shift) as u16;
                }
            },
        );
        // The ring of tiles around the grid counts as aired and touched, so it is never visited.
        let (mut air, mut is_touched) =
            (vec![Tile([!0; SIDE]); cheese.len()], vec![true; cheese.len()]);
        for tile in tiling.inner_tiles() {
            (air[tile], is_touched[tile]) = (Tile::EMPTY, false);
        }
        let mut corner = Tile::EMPTY;
        corner.0[0] = 1;
        let arriving = vec![(tiling.tile_of((0, 0)), corner)];
        Self { tiling, cheese, air, arriving, touched: Vec::new(), is_touched }
    }

    #[inline(always)]
    fn let_air_in<S: Simd>(&mut self, simd: S) {
        while let Some((tile, cells)) = self.arriving.pop() {
            let (air, mut fresh) = (self.air[tile].load(simd), cells.load(simd));
            let cheese = self.cheese[tile].load(simd) & !fresh;
            let holes = !(cheese | air | fresh);
            if any(holes) {
                [fresh] = fill([fresh], [fresh | holes]);
            }
            self.cheese[tile].store(cheese);
            self.air[tile].store(air | fresh);
            self.touch(tile);

            for (side, cells) in self.tiling.sides(tile).into_iter().zip(exits(fresh)) {
                if any(cells) {
                    self.touch(side);
                    let opened =
                        cells & !(self.cheese[side].load(simd) | self.air[side].load(simd));
                    if any(opened) {
                        self.arriving.push((side, Tile(opened.to_array())));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn touch(&mut self, tile: usize) {
        if !std::mem::replace(&mut self.is_touched[tile], true) {
            self.touched.push(tile);
        }
    }

    #[inline(always)]
    fn find_melting<S: Simd>(&mut self, simd: S) {
        for tile in self.touched.drain(..) {
            self.is_touched[tile] = false;
            let Neighbours { north, south, west, east } =
                Neighbours::of(simd, &self.air, self.tiling, tile);
            let two_sides = (north & south) | (west & east) | ((north | south) & (west | east));
            let melting = self.cheese[tile].load(simd) & two_sides;
            if any(melting) {
                self.arriving.push((tile, Tile(melting.to_array())));
            }
        }
    }
}
