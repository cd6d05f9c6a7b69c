//! Swans, by disjoint sets of water.
//!
//! Water never freezes again, so two cells that water joins stay joined. Each body of water is therefore
//! one of some [disjoint sets](crate::sets), and a cell that melts only has to merge the sets beside it.
//! No swan swims: they meet on the first day on which their cells are in one set.
//!
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).
//!
//! `crates/proof/lean/Model/Swans/UnionFind.lean` is the model of this file, and is proved right.
//! Change the two together.

use meltgrid_grid::{Cells, Grid, Lake, Position, Size};

use crate::sets::Sets;
use crate::watcher::{Event, Watcher};

pub fn solve(lake: &Lake, watcher: &mut impl Watcher) -> u32 {
    let size = lake.size();
    let [first, second] = lake.swans();
    let mut waters = Waters::new(size);

    // On day 0, the water that the lake starts with is added, just as melted ice is on later days.
    let mut fresh = Vec::from_iter(size.positions().filter(|&cell| lake.is_water(cell)));
    let mut was_listed = Cells::from_fn(size, |cell| lake.is_water(cell));
    let mut day = 0;
    loop {
        watcher.note(Event::Step(day as usize));
        for &cell in &fresh {
            waters.add(cell, watcher);
        }
        if waters.are_joined(first, second) {
            waters.sets.note_parents(watcher);
            return day;
        }
        fresh = ice_beside(&fresh, &mut was_listed);
        day += 1;
    }
}

/// The ice that melts on the day after `fresh` became water. Older water has no ice left beside it.
fn ice_beside(fresh: &[Position], was_listed: &mut Cells<bool>) -> Vec<Position> {
    let mut ice = Vec::new();
    for &cell in fresh {
        for side in was_listed.size().neighbours(cell) {
            if !was_listed[side] {
                was_listed[side] = true;
                ice.push(side);
            }
        }
    }
    ice
}

/// The bodies of water. A cell of ice is alone in its set.
struct Waters {
    size: Size,
    is_water: Cells<bool>,
    sets: Sets,
}

impl Waters {
    /// Starts with no water at all.
    fn new(size: Size) -> Self {
        let mut sets = Sets::default();
        sets.add(size.area() as u32);
        Self { size, is_water: Cells::filled(size, false), sets }
    }

    /// Makes water of a cell, and merges it with the water on each of its sides.
    fn add(&mut self, cell: Position, watcher: &mut impl Watcher) {
        self.is_water[cell] = true;
        let here = self.number(cell);
        watcher.note(Event::Melts(here as usize));
        for side in self.size.neighbours(cell) {
            let there = self.number(side);
            if self.is_water[side] && self.sets.join(here, there) {
                watcher.note(Event::Merges(here as usize, there as usize));
            }
        }
    }

    fn are_joined(&mut self, one: Position, other: Position) -> bool {
        self.sets.root(self.number(one)) == self.sets.root(self.number(other))
    }

    /// The sets hold each cell as its number in reading order.
    fn number(&self, cell: Position) -> u32 {
        self.size.number(cell) as u32
    }
}
