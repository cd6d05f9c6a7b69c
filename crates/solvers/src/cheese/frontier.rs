//! Cheese, by letting the air into each cell once.
//!
//! A cell counts down the contacts that it still needs. An empty one needs one and is air at once;
//! cheese needs two and is air from the next hour. Time and memory: O(rows × cols).

use meltgrid_grid::{Cheese, Grid};

use crate::flat::{Cell, Frame};
use crate::watcher::Watcher;

/// What a cell is waiting for.
const SETTLED: u8 = 0;
const EMPTY: u8 = 1;
const TOUCHED: u8 = 2;
const CHEESE: u8 = 3;

pub fn solve(cheese: &Cheese, watcher: &mut impl Watcher) -> u32 {
    let mut air = Air::new(cheese);
    let mut hours = 0;
    while air.advance(hours + 1, watcher).is_some() {
        hours += 1;
    }
    hours
}

pub struct Air {
    pub frame: Frame,
    needs: Vec<u8>,
    /// Air that has yet to touch its neighbours.
    fresh: Vec<Cell>,
    opened: Vec<Cell>,
    melting: Vec<Cell>,
}

impl Air {
    pub fn new(cheese: &Cheese) -> Self {
        let frame = Frame::around(cheese.size());
        let mut needs =
            frame.wrap(cheese.cells(), SETTLED, |cell| if cell == 0 { EMPTY } else { CHEESE });
        let corner = frame.index((0, 0));
        needs[corner] = SETTLED;
        Self { frame, needs, fresh: vec![corner as Cell], opened: Vec::new(), melting: Vec::new() }
    }

    /// Runs one hour and lists what melted in it; `None` if no cheese was left.
    pub fn advance(&mut self, hour: u32, watcher: &mut impl Watcher) -> Option<&[Cell]> {
        let Self { frame, needs, fresh, opened, melting } = self;
        let (frame, needs) = (*frame, needs.as_mut_slice());
        let mut melted = 0;
        while !fresh.is_empty() {
            watcher.touch(hour, fresh);
            // Each cell is written to both lists and counted in at most one: holes would defeat a branch.
            opened.resize(4 * fresh.len(), 0);
            melting.resize(melted + 4 * fresh.len(), 0);
            let (holes, melts) = (opened.as_mut_slice(), melting.as_mut_slice());
            let mut open = 0;
            for &cell in fresh.iter() {
                for side in frame.sides(cell as usize) {
                    let need = needs[side];
                    needs[side] = if need == CHEESE { TOUCHED } else { SETTLED };
                    (holes[open], melts[melted]) = (side as Cell, side as Cell);
                    open += usize::from(need == EMPTY);
                    melted += usize::from(need == TOUCHED);
                }
            }
            opened.truncate(open);
            std::mem::swap(fresh, opened);
        }
        fresh.extend_from_slice(&melting[..melted]);
        (melted > 0).then_some(fresh)
    }
}
