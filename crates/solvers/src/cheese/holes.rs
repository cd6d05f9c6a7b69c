//! The empty cells that the air has not reached, for the solver that works on tiles.
//!
//! Most holes are a few cells across. So the air first takes a fixed number of steps into each hole that
//! it touches, which needs no branch. Only a hole that goes on after that is followed to its end.

use fearless_simd::prelude::*;
use meltgrid_grid::{Cheese, Grid};

use crate::active::ActiveTiles;
use crate::drain::Drain;
use crate::fill::step;
use crate::shortlist::{Shortlist, batches};
use crate::tiles::{Around, Neighbours, Tile, Tiling, any, apart};

/// How far the air goes into every hole, beyond the cells that it touches.
const FIRST_STEPS: usize = 3;

pub struct Holes {
    tiling: Tiling,
    cells: Vec<Tile>,
    /// The holes that lie beside air.
    opened: Shortlist,
    /// Fresh air that lies beside more holes, or beside a sleeping tile.
    unfinished: Shortlist,
    inflow: Drain,
}

impl Holes {
    /// At first every empty cell is a hole, and the air is about to enter at a corner.
    #[inline(always)]
    pub fn new(cheese: &Cheese, tiling: Tiling) -> Self {
        let cells = tiling.plane_of(cheese.size().rows, |row| cheese.empty_bits(row));
        let mut corner = Tile::EMPTY;
        corner.0[0] = 1;
        let mut inflow = Drain::new(tiling);
        inflow.enter(tiling.tile_of((0, 0)), corner);
        Self {
            tiling,
            cells,
            opened: Shortlist::default(),
            unfinished: Shortlist::default(),
            inflow,
        }
    }

    /// Makes air of every hole that the air touches. Each such place must be in a tile that is awake.
    #[inline(always)]
    pub fn fill_from<S: Simd>(&mut self, simd: S, air: &mut [Tile], touched: &mut ActiveTiles) {
        for batch in batches(touched.awake().len()) {
            apart!(simd, self.find_opened(simd, air, &touched.awake()[batch]));
            apart!(simd, self.take_first_steps(simd, air, touched));
            apart!(simd, self.enter_the_rest(simd, touched));
        }
        apart!(simd, self.fill_the_rest(simd, air, touched));
    }

    #[inline(always)]
    fn find_opened<S: Simd>(&mut self, simd: S, air: &[Tile], awake: &[u32]) {
        let air = Around::new(air, self.tiling);
        let holes = air.aligned(&mut self.cells);
        let mut opened = self.opened.rewrite(awake.len());
        for tile in awake.iter().map(|&tile| tile as usize) {
            let holes = holes[air.index(tile)].load(simd);
            if any(holes) {
                let (_, near) = air.load(simd, tile);
                opened.add_if_any(tile, holes & near.on_any_side());
            }
        }
    }

    #[inline(always)]
    fn take_first_steps<S: Simd>(&mut self, simd: S, air: &mut [Tile], touched: &ActiveTiles) {
        let tiling = self.tiling;
        let holes = &mut self.cells[..air.len()];
        let sleepers = touched.sleepers(air.len());
        let mut unfinished = self.unfinished.rewrite(self.opened.len());
        for (tile, opened) in self.opened.iter() {
            let open = holes[tile].load(simd);
            let mut fresh = opened.load(simd);
            for _ in 0..FIRST_STEPS {
                fresh = step(fresh, open);
            }
            let before = air[tile].load(simd);
            air[tile].store(before | fresh);

            let left = open & !fresh;
            let beside_holes = Neighbours::of(left, tile, holes, tiling).on_any_side();
            holes[tile].store(left);
            unfinished.add_if_any(tile, fresh & (beside_holes | sleepers.beside(simd, tile)));
        }
    }

    #[inline(always)]
    fn enter_the_rest<S: Simd>(&mut self, simd: S, touched: &mut ActiveTiles) {
        for (tile, fresh) in self.unfinished.iter() {
            let fresh = fresh.load(simd);
            touched.wake_beside(tile, fresh);
            let further = step(fresh, self.cells[tile].load(simd));
            if any(further) {
                self.inflow.enter(tile, Tile(further.to_array()));
            }
            self.inflow.enter_beside(&self.cells, tile, fresh);
        }
    }

    #[inline(always)]
    fn fill_the_rest<S: Simd>(&mut self, simd: S, air: &mut [Tile], touched: &mut ActiveTiles) {
        self.inflow.run(
            simd,
            &mut self.cells,
            #[inline(always)]
            |tile, fresh| {
                let before = air[tile].load(simd);
                air[tile].store(before | fresh);
                touched.wake(tile);
                touched.wake_beside(tile, fresh);
            },
        );
    }
}
