//! Cheese, by letting the air into each cell once.
//!
//! Fresh air touches the cells beside it. An empty cell is air at the first touch. Cheese remembers
//! the first touch, melts at the second, and is fresh air in the next hour.
//! Time and memory: O(rows × cols).

use meltgrid_grid::{Cheese, Grid};

use crate::patches::{Front, Mask, Patches, flood, steps};
use crate::watcher::Watcher;

pub fn solve(cheese: &Cheese, watcher: &mut impl Watcher) -> u32 {
    let mut air = Air::new(cheese);
    let mut hours = 0;
    while !air.advance(hours + 1, watcher).is_empty() {
        hours += 1;
    }
    hours
}

pub struct Air {
    pub patches: Patches,
    board: Vec<Patch>,
    /// Air that has yet to touch its neighbours.
    fresh: Front,
    melted: Front,
}

struct Patch {
    cheese: Mask,
    touched: Mask,
    /// The empty cells that the air has not reached.
    holes: Mask,
}

impl Air {
    pub fn new(input: &Cheese) -> Self {
        let patches = Patches::new(input.size());
        let cheese = patches.plane(|row| input.empty_bits(row).iter().map(|empty| !empty));
        let with_holes =
            |(cheese, all): (Mask, Mask)| Patch { cheese, touched: 0, holes: all & !cheese };
        let board = cheese.into_iter().zip(patches.full_plane()).map(with_holes).collect();
        let (mut fresh, melted) = (Front::new(patches), Front::new(patches));
        let (patch, corner) = patches.locate((0, 0));
        fresh.add(patch, corner);
        Self { patches, board, fresh, melted }
    }

    /// Runs one hour, and returns the cells that melted in it.
    pub fn advance(&mut self, hour: u32, watcher: &mut impl Watcher) -> &Front {
        let Self { patches, board, fresh, melted } = self;
        while let Some((index, entered)) = fresh.pop() {
            let patch = &mut board[index];
            let air = flood(entered, patch.holes);
            watcher.touch(hour, patches.positions(index, air));
            patch.holes &= !air;
            // Each direction is a touch of its own, since a cell may be touched from several at once.
            let melting = steps(air).into_iter().fold(0, |all, cells| all | patch.touch(cells));
            melted.add(index, melting);
            patches.exits(
                index,
                air,
                #[inline(always)]
                |near, cells| {
                    let patch = &mut board[near];
                    if cells & (patch.cheese | patch.holes) != 0 {
                        melted.add(near, patch.touch(cells));
                        fresh.add(near, cells & patch.holes);
                        patch.holes &= !cells;
                    }
                },
            );
        }
        std::mem::swap(fresh, melted);
        fresh
    }
}

impl Patch {
    /// Touches some cells once, and returns the cheese that this melts.
    #[inline]
    fn touch(&mut self, cells: Mask) -> Mask {
        let melting = cells & self.touched & self.cheese;
        self.touched |= cells;
        self.cheese &= !melting;
        melting
    }
}
