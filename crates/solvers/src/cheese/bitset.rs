//! Cheese, on the tiles that the air touched in the last hour, 256 cells to an instruction.
//!
//! An hour first finds the cheese with two sides on air, in all those tiles. Then it makes air of the
//! melted cells, and lets that into any [holes](super::holes) beside them.
//! Time: O(rows × cols), since a tile is visited only when a cell in or beside it has become air.
//! Memory: 2 bits a cell.

use fearless_simd::{dispatch, prelude::*};
use meltgrid_grid::{Backend, Cheese, Grid};

use super::holes::Holes;
use crate::active::{ActiveTiles, State};
use crate::shortlist::Shortlist;
use crate::tiles::{Around, Neighbours, Tile, Tiling, any, apart};

pub fn solve(cheese: &Cheese, backend: Backend) -> u32 {
    dispatch!(backend.level(), simd => hours(simd, cheese))
}

/// Inlining would merge the passes into one function, in which they compete for registers.
#[inline(never)]
fn hours<S: Simd>(simd: S, cheese: &Cheese) -> u32 {
    let tiling = Tiling::new(cheese.size());
    let mut holes = apart!(simd, Holes::new(cheese, tiling));
    let touched = ActiveTiles::new(tiling, |_| State::Asleep);
    let mut air = Air { tiling, cells: tiling.plane(), touched };
    let mut melting = Shortlist::default();
    let mut waking = Shortlist::default();
    let mut hours = 0;
    loop {
        holes.fill_from(simd, &mut air.cells, &mut air.touched);
        apart!(simd, air.find_melting(simd, &mut melting));
        if melting.len() == 0 {
            return hours;
        }
        apart!(simd, air.add(simd, &melting, &mut waking));
        apart!(simd, air.wake_beside(simd, &waking));
        hours += 1;
    }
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
    /// Every tile is looked at before any air is let in, so that this hour's air melts nothing yet,
    /// and no tile falls asleep after the air that should wake it. A hole has no side on air, or it
    /// would be filled, so whatever has two and is not air is cheese.
    #[inline(always)]
    fn find_melting<S: Simd>(&mut self, simd: S, melting: &mut Shortlist) {
        let air = Around::new(&self.cells, self.tiling);
        let mut melting = melting.rewrite(self.touched.awake().len());
        self.touched.sift(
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
        );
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
