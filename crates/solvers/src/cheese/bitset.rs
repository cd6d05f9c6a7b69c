//! Cheese, on the tiles that the air touched in the last hour, 256 cells to an instruction.
//!
//! An hour first finds the cheese with two sides on air, in all those tiles. Then it lets the air
//! into the melted cells, and on through any hole that they open.
//! Time: O(rows × cols), since a tile is visited only when a cell in or beside it has become air.
//! Memory: 3 bits a cell.

use fearless_simd::{dispatch, prelude::*, u8x64};
use meltgrid_grid::{Backend, Cheese, Grid};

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

struct Board {
    tiling: Tiling,
    cheese: Vec<Tile>,
    air: Vec<Tile>,
    /// This hour's melting cells and their tiles, with room for every tile.
    melting: Vec<Tile>,
    melting_tiles: Vec<u32>,
    /// Empty cells that the air has reached and not yet spread from, by tile.
    opened: Vec<(usize, Tile)>,
    /// The tiles in or beside which air has arrived this hour, as a list and as marks.
    touched: Vec<u32>,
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
        let opened = vec![(tiling.tile_of((0, 0)), corner)];
        let (melting, melting_tiles) = (tiling.plane(), vec![0; cheese.len()]);
        Self {
            tiling,
            cheese,
            air,
            melting,
            melting_tiles,
            opened,
            touched: Vec::new(),
            is_touched,
        }
    }

    /// Melts an hour's cheese; false if there is none.
    #[inline(always)]
    fn melt<S: Simd>(&mut self, simd: S) -> bool {
        let (air, mut count) = (Around::new(&self.air, self.tiling), 0);
        let (cheese, is_touched) =
            (air.aligned(&mut self.cheese), air.aligned(&mut self.is_touched));
        for tile in self.touched.drain(..) {
            is_touched[air.index(tile as usize)] = false;
            let (_, Neighbours { north, south, west, east }) = air.load(simd, tile as usize);
            let two_sides = (north & south) | (west & east) | ((north | south) & (west | east));
            let melting = cheese[air.index(tile as usize)].load(simd) & two_sides;
            // Every tile is written to the list and only some are counted: a front would defeat a branch.
            self.melting[count].store(melting);
            self.melting_tiles[count] = tile;
            count += usize::from(any(melting));
        }
        for index in 0..count {
            self.let_air_in(
                simd,
                self.melting_tiles[index] as usize,
                self.melting[index].load(simd),
            );
        }
        count > 0
    }

    #[inline(always)]
    fn fill_holes<S: Simd>(&mut self, simd: S) {
        while let Some((tile, cells)) = self.opened.pop() {
            self.let_air_in(simd, tile, cells.load(simd));
        }
    }

    #[inline(always)]
    fn touch(&mut self, tile: usize) {
        if !std::mem::replace(&mut self.is_touched[tile], true) {
            self.touched.push(tile as u32);
        }
    }

    /// Makes air of the cells and of the holes that they open in their own tile.
    #[inline(always)]
    fn let_air_in<S: Simd>(&mut self, simd: S, tile: usize, mut fresh: Bits<S>) {
        let (air, cheese) = (self.air[tile].load(simd), self.cheese[tile].load(simd) & !fresh);
        let holes = !(cheese | air | fresh);
        if any(holes) {
            fresh = fill_small(fresh, fresh | holes);
        }
        self.cheese[tile].store(cheese);
        self.air[tile].store(air | fresh);
        self.touch(tile);

        for (side, cells) in self.tiling.sides(tile).into_iter().zip(exits(fresh)) {
            if any(cells) {
                let unaired = cells & !self.air[side].load(simd);
                if any(unaired) {
                    self.touch(side);
                    let opened = unaired & !self.cheese[side].load(simd);
                    if any(opened) {
                        self.opened.push((side, Tile(opened.to_array())));
                    }
                }
            }
        }
    }
}
