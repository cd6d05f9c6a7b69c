//! Iceberg, by disjoint sets of ice, backwards in time.
//!
//! [Disjoint sets](crate::sets) can merge but not split, and an iceberg does nothing but split. So all
//! the ice is melted first, and then put back, last year first. A cell that comes back is one more piece,
//! and each merge with the ice beside it is one piece fewer.
//!
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).
//!
//! `crates/proof/lean/Model/Iceberg/UnionFind.lean` is the model of this file, and is proved right.
//! Change the two together.

use meltgrid_grid::{Grid, Iceberg};

use super::Fate;
use super::flat::Flat;
use crate::sets::Sets;
use crate::watcher::{Event, Watcher};

pub fn solve(iceberg: &Iceberg, watcher: &mut impl Watcher) -> Fate {
    let size = iceberg.size();
    let melted_by_year = melt_all(iceberg, watcher);
    let mut pieces = Pieces::new(size.area(), Flat::new(size));
    let mut fate = Fate::MeltsAway(melted_by_year.len() as u32);
    for (year, melted_after_it) in melted_by_year.iter().enumerate().rev() {
        watcher.note(Event::Step(year + 1));
        for &cell in melted_after_it {
            pieces.put_back(cell, watcher);
        }
        watcher.note(Event::Counts(pieces.count));
        // The years are counted down, so the earliest one with several pieces is kept.
        if pieces.count > 1 {
            fate = Fate::Splits(year as u32);
        }
    }
    pieces.sets.note_parents(watcher);
    fate
}

/// The cells that melt in the first year, those that melt in the second, and so on until no ice is left.
fn melt_all(iceberg: &Iceberg, watcher: &mut impl Watcher) -> Vec<Vec<usize>> {
    let flat = Flat::new(iceberg.size());
    let mut heights = iceberg.heights().values().to_vec();
    let mut wet_sides = vec![0; heights.len()];
    for cell in (0..heights.len()).filter(|&cell| heights[cell] > 0) {
        let sea = flat.sides(cell).into_iter().filter(|&side| heights[side] == 0);
        wet_sides[cell] = sea.count() as u8;
    }
    let mut coast = Vec::from_iter((0..heights.len()).filter(|&cell| wet_sides[cell] > 0));

    let mut melted_by_year = Vec::new();
    while !coast.is_empty() {
        watcher.note(Event::Step(melted_by_year.len() + 1));
        for &cell in &coast {
            heights[cell] = heights[cell].saturating_sub(wet_sides[cell]);
        }
        let melted = Vec::from_iter(coast.extract_if(.., |cell| heights[*cell] == 0));
        for &cell in &melted {
            watcher.note(Event::Melts(cell));
        }
        for side in melted.iter().flat_map(|&cell| flat.sides(cell)) {
            if heights[side] > 0 {
                wet_sides[side] += 1;
                if wet_sides[side] == 1 {
                    coast.push(side);
                }
            }
        }
        melted_by_year.push(melted);
    }
    melted_by_year
}

/// The pieces of ice. A cell of sea is alone in its set, and is not counted.
struct Pieces {
    count: usize,
    flat: Flat,
    is_ice: Vec<bool>,
    sets: Sets,
}

impl Pieces {
    /// Starts with no ice at all.
    fn new(cells: usize, flat: Flat) -> Self {
        let mut sets = Sets::default();
        sets.add(cells as u32);
        Self { count: 0, flat, is_ice: vec![false; cells], sets }
    }

    fn put_back(&mut self, cell: usize, watcher: &mut impl Watcher) {
        self.is_ice[cell] = true;
        self.count += 1;
        for side in self.flat.sides(cell) {
            if self.is_ice[side] && self.sets.join(cell as u32, side as u32) {
                self.count -= 1;
                watcher.note(Event::Merges(cell, side));
            }
        }
    }
}
