//! Cheese, on the tiles that the air touched in the last hour, 256 cells to an instruction.
//!
//! An hour first finds the cheese with two sides on air, in all those tiles. Then it makes air of the
//! melted cells, and lets that into any [holes](super::holes) beside them.
//! Time: O(rows × cols), since a tile is visited only when a cell in or beside it has become air.
//! Memory: 2 bits a cell.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};
use meltgrid_grid::{Backend, Cheese, Grid};

use super::holes::Holes;
use crate::active::{ActiveTiles, State};
use crate::shortlist::{Shortlist, batches};
use crate::tiles::{Around, Neighbours, Tile, Tiling, any, apart};

pub fn solve(cheese: &Cheese, backend: Backend) -> u32 {
    dispatch!(backend.level(), simd => hours(simd, cheese))
}

/// Inlining would merge the passes into one function, in which they compete for registers.
#[inline(never)]
fn hours<S: Simd>(simd: S, cheese: &Cheese) -> u32 {
    let tiling = Tiling::new(cheese.size());
    let mut holes = apart!(simd, Holes::new(cheese, tiling));
    let mut air = Air::new(tiling);
    let mut lists = Lists::default();
    let mut hours = 0;
    loop {
        holes.fill_from(simd, &mut air.cells, &mut air.touched);
        if !air.melt(simd, &mut lists) {
            return hours;
        }
        hours += 1;
    }
}

/// Room for an hour's work.
#[derive(Default)]
struct Lists {
    /// The melting cells of the latest batch of tiles, and of the batch before.
    latest: Shortlist,
    earlier: Shortlist,
    waking: Shortlist,
}

/// A cell that is neither air nor hole is cheese. So are the cells that pad the last tiles, but they
/// never melt, since they have at most one side on the grid.
struct Air {
    tiling: Tiling,
    cells: Vec<Tile>,
    /// Awake where air has arrived, in a tile or beside it, since it was found to hold still.
    touched: ActiveTiles,
}

impl Air {
    fn new(tiling: Tiling) -> Self {
        Self { tiling, cells: tiling.plane(), touched: ActiveTiles::new(tiling, |_| State::Asleep) }
    }

    /// Melts an hour's cheese; false if there is none.
    ///
    /// A tile is looked at before any air is let in beside it, so that this hour's air melts nothing yet,
    /// and no tile falls asleep after the air that should wake it. In the order of memory, the neighbours
    /// of a batch lie in the batches next to it, so it is enough for the air to stay one batch behind.
    #[inline(always)]
    fn melt<S: Simd>(&mut self, simd: S, Lists { latest, earlier, waking }: &mut Lists) -> bool {
        let due = self.touched.awake().len();
        if batches(due).len() > 1 {
            self.touched.sort();
        }
        let mut kept = 0;
        for (number, batch) in batches(due).enumerate() {
            std::mem::swap(latest, earlier);
            kept = apart!(simd, self.find_melting(simd, batch, kept, latest));
            if number > 0 {
                self.let_in(simd, earlier, waking);
            }
        }
        if kept > 0 {
            self.let_in(simd, latest, waking);
        }
        self.touched.forget(kept..due);
        kept > 0
    }

    fn let_in<S: Simd>(&mut self, simd: S, melted: &Shortlist, waking: &mut Shortlist) {
        apart!(simd, self.add(simd, melted, waking));
        apart!(simd, self.wake_beside(simd, waking));
    }

    /// Sifts a batch of the touched tiles. A hole has no side on air, or it would be filled, so whatever has
    /// two and is not air is cheese.
    #[inline(always)]
    fn find_melting<S: Simd>(
        &mut self,
        simd: S,
        batch: Range<usize>,
        kept: usize,
        melting: &mut Shortlist,
    ) -> usize {
        let air = Around::new(&self.cells, self.tiling);
        let mut melting = melting.rewrite(batch.len());
        self.touched.sift_part(
            batch,
            kept,
            #[inline(always)]
            |tile| {
                let (here, Neighbours { north, south, west, east }) = air.load(simd, tile);
                let two_sides = (north & south) | (west & east) | ((north | south) & (west | east));
                if any(two_sides & !here) {
                    melting.add(tile, two_sides & !here);
                    State::Awake
                } else if any(!here) {
                    State::Asleep
                } else {
                    State::Done
                }
            },
        )
    }

    /// Makes air of the melted cells, and lists those that lie beside a sleeping tile.
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, melted: &Shortlist, waking: &mut Shortlist) {
        let air = self.cells.as_mut_slice();
        let sleepers = self.touched.sleepers(air.len());
        let mut waking = waking.rewrite(melted.len());
        for (tile, cells) in melted.iter() {
            let cells = cells.load(simd);
            let before = air[tile].load(simd);
            air[tile].store(before | cells);
            if any(cells & sleepers.beside(simd, tile)) {
                waking.add(tile, cells);
            }
        }
    }

    #[inline(always)]
    fn wake_beside<S: Simd>(&mut self, simd: S, waking: &Shortlist) {
        for (tile, cells) in waking.iter() {
            self.touched.wake_beside(tile, cells.load(simd));
        }
    }
}

#[cfg(test)]
mod tests {
    use meltgrid_grid::{Cells, Size};

    use super::*;
    use crate::cheese::melt_hours;
    use crate::tiles::SIDE;

    /// An answer would seldom show that the air ran ahead at the end of one batch.
    #[test]
    fn batches_change_no_hour() {
        let size = Size::new(2100, 2200);
        let cells = Cells::from_fn(size, |(row, col)| {
            let is_aisle = row % 23 == 0 || col % 19 == 0;
            let is_hole = (row * 7919 + col * 104_729) % 10_007 < 500;
            u8::from(size.neighbours((row, col)).count() == 4 && !is_aisle && !is_hole)
        });
        let cheese = Cheese::from_cells(&cells).unwrap();
        let times = melt_hours(&cheese);
        let tiling = Tiling::new(size);
        let mut holes = Holes::new(&cheese, tiling);
        let mut air = Air::new(tiling);
        let mut lists = Lists::default();
        for hour in 1..=4 {
            dispatch!(Backend::best().level(), simd => {
                holes.fill_from(simd, &mut air.cells, &mut air.touched);
                assert!(batches(air.touched.awake().len()).len() > 2);
                air.melt(simd, &mut lists);
            });
            for (row, col) in size.positions().filter(|&cell| cells[cell] == 1) {
                let lanes = air.cells[tiling.tile_of((row, col))].0;
                let is_air = lanes[row % SIDE] >> (col % SIDE) & 1 == 1;
                assert_eq!(is_air, times[(row, col)] <= hour, "({row}, {col}) in hour {hour}");
            }
        }
    }
}
