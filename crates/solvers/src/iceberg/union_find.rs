//! Iceberg, by melting it all and then freezing it again, last year first.
//!
//! Backwards in time pieces only appear and merge, which disjoint sets can count.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use meltgrid_grid::{Grid, Iceberg};

use super::{Fate, calendar};
use crate::flat::Frame;
use crate::sets::Sets;
use crate::watcher::Watcher;

pub fn solve(iceberg: &Iceberg, watcher: &mut impl Watcher) -> Fate {
    let frame = Frame::around(iceberg.size());
    let (mut melted, year_starts) = calendar::melt(iceberg, frame, watcher);

    let mut fate = Fate::MeltsAway(year_starts.len() as u32);
    let mut frozen = vec![false; frame.area()];
    let mut sets = Sets::new(frame.area());
    let mut pieces = 0;
    for (year, &start) in year_starts.iter().enumerate().rev() {
        watcher.touch(year as u32 + 1, &melted[start..]);
        for cell in melted.drain(start..).map(|cell| cell as usize) {
            let mut frozen_sides = frame.sides(cell).into_iter().filter(|&side| frozen[side]);
            match frozen_sides.next() {
                Some(side) => sets.attach(cell, side),
                None => pieces += 1,
            }
            pieces -= frozen_sides.filter(|&side| sets.join(cell, side)).count();
            frozen[cell] = true;
        }
        if pieces > 1 {
            fate = Fate::Splits(year as u32);
        }
    }
    fate
}
