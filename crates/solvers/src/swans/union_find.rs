//! Swans, by joining each cell to the water around it as it melts.
//!
//! A cell takes the label of the water that melts it, and labels that come to lie side by side are
//! joined. Nothing is searched: the swans have met when their labels share a root.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use std::hint::select_unpredictable;

use meltgrid_grid::{Grid, Lake};

use super::thaw::first_shore;
use crate::flat::{Cell, Frame};
use crate::runs::Runs;
use crate::sets::Sets;
use crate::watcher::Watcher;

/// One word holds all that is known of a cell, since reading a second array would double the
/// cache misses. Water is `label * DAYS + day % DAYS`:
///
/// ```text
///   31                    2 1   0
///   [ the label of its set | day ]
/// ```
///
/// The day is needed because a cell that is labelled during today's pass is water only tomorrow,
/// and must not join anything yet. Neighbours melt within a day of each other, so two bits tell
/// yesterday, today and tomorrow apart. No label is large enough to look like `ICE` or `BANK`.
const DAYS: u32 = 4;
const ICE: u32 = u32::MAX;
const BANK: u32 = u32::MAX - 1;

pub fn solve(lake: &Lake, watcher: &mut impl Watcher) -> u32 {
    let frame = Frame::around(lake.size());
    let (mut cells, mut waters) = first_waters(lake, frame);
    let [first, second] = lake.swans().map(|swan| (cells[frame.index(swan)] / DAYS) as usize);
    let (mut today, mut tomorrow) = (first_shore(lake, frame), Vec::new());
    let mut day = 0;
    loop {
        watcher.touch(day, &today);
        let next_day = (day + 1) % DAYS;
        // Every side is written to the queue and only ice is counted: with no branch to guess,
        // the reads from this large array overlap.
        tomorrow.resize(4 * today.len(), 0);
        let (cells, queue, mut melted) = (cells.as_mut_slice(), tomorrow.as_mut_slice(), 0);
        for &cell in &today {
            let label = cells[cell as usize] / DAYS;
            for side in frame.sides(cell as usize) {
                let other = cells[side];
                cells[side] = select_unpredictable(other == ICE, label * DAYS + next_day, other);
                queue[melted] = side as Cell;
                melted += usize::from(other == ICE);
                let is_wet_today = (other < BANK) & (other % DAYS != next_day);
                let neighbour = select_unpredictable(is_wet_today, other / DAYS, label);
                if neighbour != label {
                    waters.join(label as usize, neighbour as usize);
                }
            }
        }
        tomorrow.truncate(melted);
        if waters.root(first) == waters.root(second) {
            return day;
        }
        std::mem::swap(&mut today, &mut tomorrow);
        day += 1;
    }
}

/// The cells of day 0, and the sets of their labels.
fn first_waters(lake: &Lake, frame: Frame) -> (Vec<u32>, Sets) {
    let mut cells = vec![BANK; frame.area()];
    let mut runs = Runs::new();
    for (row, range) in frame.rows().enumerate() {
        let cells = &mut cells[range];
        cells.fill(ICE);
        runs.add_row(lake.water_bits(row).iter().copied());
        for run in &runs.row {
            cells[run.start..run.end].fill(runs.sets.root(run.set) as u32 * DAYS);
        }
    }
    (cells, runs.sets)
}
