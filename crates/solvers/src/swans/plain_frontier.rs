//! Swans, by the textbook's three queues.
//!
//! Searching afresh every day is wasteful, because water stays water. So the melting goes on from the
//! ice that it exposed yesterday, and the swan goes on from the ice that stopped it yesterday. All of that
//! ice lay beside water, and so has melted overnight.
//!
//! Time and memory: O(rows × cols), since a cell enters each queue at most once.
//!
//! `crates/proof/lean/Model/Swans/Frontier.lean` is the model of this file, and is proved right.
//! Change the two together.

use std::collections::VecDeque;
use std::mem;

use meltgrid_grid::{Cells, Grid, Lake, Position};

use crate::watcher::{Event, Watcher};

pub fn solve(lake: &Lake, watcher: &mut impl Watcher) -> u32 {
    let [start, goal] = lake.swans();
    let mut ice = Ice::new(lake);
    let mut swan = Swan::new(lake, start);
    let mut day = 0;
    while !swan.reaches(goal, &ice, watcher) {
        day += 1;
        watcher.note(Event::Step(day as usize));
        ice.melt(watcher);
        swan.resume();
    }
    day
}

struct Ice {
    is_ice: Cells<bool>,
    /// The ice beside water.
    melts_next: VecDeque<Position>,
    was_queued: Cells<bool>,
}

impl Ice {
    fn new(lake: &Lake) -> Self {
        let size = lake.size();
        let mut ice = Self {
            is_ice: Cells::from_fn(size, |cell| !lake.is_water(cell)),
            melts_next: VecDeque::new(),
            was_queued: Cells::filled(size, false),
        };
        for water in size.positions().filter(|&cell| lake.is_water(cell)) {
            ice.expose_beside(water);
        }
        ice
    }

    /// Melts one day's ice. What that exposes waits for the next day.
    fn melt(&mut self, watcher: &mut impl Watcher) {
        for cell in mem::take(&mut self.melts_next) {
            self.is_ice[cell] = false;
            watcher.note(Event::Melts(self.is_ice.size().number(cell)));
            self.expose_beside(cell);
        }
    }

    fn expose_beside(&mut self, water: Position) {
        for side in self.is_ice.size().neighbours(water) {
            if self.is_ice[side] && !self.was_queued[side] {
                self.was_queued[side] = true;
                self.melts_next.push_back(side);
            }
        }
    }
}

/// A breadth-first search from one swan, which pauses at the ice.
struct Swan {
    /// The water from which it has yet to swim on.
    swims_from: VecDeque<Position>,
    /// The ice that it has run into today.
    stopped_at: VecDeque<Position>,
    was_seen: Cells<bool>,
}

impl Swan {
    fn new(lake: &Lake, start: Position) -> Self {
        let mut was_seen = Cells::filled(lake.size(), false);
        was_seen[start] = true;
        Self { swims_from: VecDeque::from([start]), stopped_at: VecDeque::new(), was_seen }
    }

    /// Swims as far as today's water goes.
    fn reaches(&mut self, goal: Position, ice: &Ice, watcher: &mut impl Watcher) -> bool {
        while let Some(cell) = self.swims_from.pop_front() {
            watcher.note(Event::Reaches(self.was_seen.size().number(cell)));
            if cell == goal {
                return true;
            }
            for side in self.was_seen.size().neighbours(cell) {
                if self.was_seen[side] {
                    continue;
                }
                self.was_seen[side] = true;
                if ice.is_ice[side] {
                    self.stopped_at.push_back(side);
                } else {
                    self.swims_from.push_back(side);
                }
            }
        }
        false
    }

    /// Starts a new day from the ice that stopped it, which is now water.
    fn resume(&mut self) {
        self.swims_from = mem::take(&mut self.stopped_at);
    }
}
