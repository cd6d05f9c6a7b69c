//! Iceberg, by a queue of the coast, and one search that never starts again.
//!
//! Only ice beside the sea melts, so each year works on that coast alone. Whether the ice is in one piece
//! is harder to keep track of, because melting cuts what a search has found. So all the ice is melted
//! first, and the search runs backwards in time, where ice only grows. It pauses at the cells that are not
//! back yet, as a swan's search pauses at the ice.
//!
//! Time and memory: O(rows × cols), since a cell stays on the coast for ten years at most.
//!
//! `crates/proof/lean/Model/Iceberg/Frontier.lean` is the model of this file, and is proved right.
//! Change the two together.

use std::collections::VecDeque;
use std::mem;

use meltgrid_grid::{Grid, Iceberg};

use super::Fate;
use super::flat::Flat;
use crate::watcher::{Event, Watcher};

pub fn solve(iceberg: &Iceberg, watcher: &mut impl Watcher) -> Fate {
    let flat = Flat::new(iceberg.size());
    let melts_in = melt_years(iceberg.heights().values().to_vec(), flat, watcher);
    search_backwards(&melts_in, flat, watcher)
}

/// The year in which each cell becomes sea, which is 0 for those that start as sea.
fn melt_years(mut heights: Vec<u8>, flat: Flat, watcher: &mut impl Watcher) -> Vec<usize> {
    let wet_sides = |heights: &[u8], cell: usize| {
        flat.sides(cell).into_iter().filter(|&side| heights[side] == 0).count() as u8
    };
    let is_on_coast = |cell: usize| heights[cell] > 0 && wet_sides(&heights, cell) > 0;
    let mut was_queued = Vec::from_iter((0..heights.len()).map(is_on_coast));
    let mut coast = VecDeque::from_iter((0..heights.len()).filter(|&cell| was_queued[cell]));

    let mut melts_in = vec![0; heights.len()];
    let mut year = 0;
    while !coast.is_empty() {
        year += 1;
        watcher.note(Event::Step(year));
        // All losses are worked out first, so that this year's new sea melts nothing yet.
        let losses = Vec::from_iter(coast.drain(..).map(|cell| (cell, wet_sides(&heights, cell))));
        for (cell, loss) in losses {
            heights[cell] = heights[cell].saturating_sub(loss);
            if heights[cell] > 0 {
                coast.push_back(cell);
                continue;
            }
            melts_in[cell] = year;
            watcher.note(Event::Melts(cell));
            for side in flat.sides(cell) {
                if heights[side] > 0 && !was_queued[side] {
                    was_queued[side] = true;
                    coast.push_back(side);
                }
            }
        }
    }
    melts_in
}

/// Searches from the cell that melts last. The ice of a year is in pieces if the search misses some of it.
fn search_backwards(melts_in: &[usize], flat: Flat, watcher: &mut impl Watcher) -> Fate {
    let last_year = melts_in.iter().copied().max().unwrap_or(0);
    let mut fate = Fate::MeltsAway(last_year as u32);
    let Some(start) = melts_in.iter().position(|&year| year == last_year) else { return fate };
    let mut melting = vec![0; last_year + 1];
    for &year in melts_in {
        melting[year] += 1;
    }

    // For each year, the cells at which the search has paused until that year's melting is undone.
    let mut paused_at = vec![VecDeque::new(); last_year + 1];
    paused_at[last_year].push_back(start);
    let mut was_seen = vec![false; melts_in.len()];
    was_seen[start] = true;
    let mut missed: usize = 0;
    for year in (1..=last_year).rev() {
        watcher.note(Event::Step(year));
        missed += melting[year];
        let mut queue = mem::take(&mut paused_at[year]);
        while let Some(cell) = queue.pop_front() {
            missed -= 1;
            watcher.note(Event::Reaches(cell));
            for side in flat.sides(cell) {
                if was_seen[side] {
                    continue;
                }
                was_seen[side] = true;
                if melts_in[side] >= year {
                    queue.push_back(side);
                } else {
                    paused_at[melts_in[side]].push_back(side);
                }
            }
        }
        watcher.note(Event::Counts(missed));
        // With this year undone, the ice is that of the year before. The earliest such year is kept.
        if missed > 0 {
            fate = Fate::Splits(year as u32 - 1);
        }
    }
    fate
}
