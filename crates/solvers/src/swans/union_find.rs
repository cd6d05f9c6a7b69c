//! Swans, by joining the waters in the order in which they come to touch.
//!
//! Nothing is searched. The [seams](super::seams) between the waters are joined day by day, until the
//! swans' waters share a root.
//!
//! A lake that is crowded with small waters is full of seams, but those waters soon merge. So such a lake
//! is first melted as a whole until they have. If the swans have met by then, their day is found by bisection.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use std::iter;

use meltgrid_grid::{Lake, Position};

use super::seams;
use super::water::Water;
use crate::runs::{Contact, Runs};
use crate::watcher::Watcher;

/// Waters that are still apart by this day are too large to be a crowd.
const LAST_CROWDED_DAY: u32 = 64;

pub fn solve(lake: &Lake, watcher: &mut impl Watcher) -> u32 {
    let swans = lake.swans();
    let at_first = Water::new(lake);
    if joins(&at_first, swans, watcher) {
        return 0;
    }
    if !at_first.is_crowded() {
        return by_seams(&at_first, swans, watcher);
    }
    let mut merged = at_first.on_day(1);
    while merged.day < LAST_CROWDED_DAY && merged.is_crowded() {
        merged = merged.on_day(merged.day + merged.day / 2 + 1);
    }
    if joins(&merged, swans, watcher) {
        by_bisection(at_first, merged.day, swans, watcher)
    } else {
        by_seams(&merged, swans, watcher)
    }
}

/// Joins one day's runs of water from the top down, until it is known whether the swans share a root.
fn joins(water: &Water, [first, second]: [Position; 2], watcher: &mut impl Watcher) -> bool {
    watcher.touch(water.day, water.size.positions().filter(|&cell| water.has(cell)));
    let mut runs = Runs::new(Contact::Sides);
    let mut swans = Vec::new();
    for row in 0..water.size.rows {
        let added = runs.add_row(water.row(row).iter().copied());
        let swans_here = [first, second].into_iter().filter(|swan| swan.0 == row);
        swans.extend(swans_here.map(|(_, col)| added.run_at(col)));
        let mut numbers = added.numbers.clone();

        let Some(pond) = swans.first().map(|&run| runs.sets.root(run)) else { continue };
        if swans.get(1).is_some_and(|&run| runs.sets.root(run) == pond) {
            return true;
        }
        // A pond that has no run in this row is closed. Looking costs as much as a row, so it is seldom done.
        if (row - first.0).is_power_of_two() && numbers.all(|run| runs.sets.root(run) != pond) {
            return false;
        }
    }
    false
}

/// The first day of meeting, which is after the water's and no later than `together`.
fn by_bisection(
    mut apart: Water,
    mut together: u32,
    swans: [Position; 2],
    watcher: &mut impl Watcher,
) -> u32 {
    while apart.day + 1 < together {
        let middle = apart.on_day(apart.day.midpoint(together));
        if joins(&middle, swans, watcher) {
            together = middle.day;
        } else {
            apart = middle;
        }
    }
    together
}

fn by_seams(water: &Water, swans: [Position; 2], watcher: &mut impl Watcher) -> u32 {
    let size = water.size;
    watcher.touch(water.day, size.positions().filter(|&cell| !water.has(cell)));
    let mut runs = Runs::new(Contact::Sides);
    let add_row = |row: usize| runs.add_row(water.row(row).iter().copied()).clone();
    let rows = Vec::from_iter((0..size.rows).map(add_row));
    let [first, second] = swans.map(|(row, col)| rows[row].run_at(col));

    let mut waters = runs.sets;
    let seams = seams::by_day(size, &rows, &mut waters, |days_later, cell| {
        watcher.touch(water.day + days_later, iter::once(cell));
    });
    for (day, seams) in (water.day..).zip(seams).skip(1) {
        for [one, other] in seams {
            waters.join(one, other);
        }
        if waters.root(first) == waters.root(second) {
            return day;
        }
    }
    unreachable!("once every seam is open, the lake is one water")
}
