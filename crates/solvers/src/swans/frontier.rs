//! Swans, by a melting front and a swimming front that never go back.
//!
//! All ice that blocks the swan today lies beside water and is gone by tomorrow, so tomorrow's
//! search starts from exactly those cells. Time and memory: O(rows × cols).

use meltgrid_grid::Lake;

use super::thaw::{Surface, Thaw};
use crate::flat::Cell;
use crate::watcher::Watcher;

pub fn solve(lake: &Lake, watcher: &mut impl Watcher) -> u32 {
    let mut thaw = Thaw::new(lake);
    let frame = thaw.frame;
    let [start, goal] = lake.swans().map(|swan| frame.index(swan));

    let mut queued: Vec<bool> = thaw.surface.iter().map(|&cell| cell == Surface::Bank).collect();
    queued[start] = true;
    let mut today = vec![start as Cell];
    let mut tomorrow = Vec::new();
    let mut day = 0;
    loop {
        while let Some(cell) = today.pop() {
            watcher.touch(day, &[cell]);
            if cell as usize == goal {
                return day;
            }
            for side in frame.sides(cell as usize) {
                if !queued[side] {
                    queued[side] = true;
                    match thaw.surface[side] {
                        Surface::Water => today.push(side as Cell),
                        _ => tomorrow.push(side as Cell),
                    }
                }
            }
        }
        watcher.touch(day + 1, thaw.shore());
        thaw.advance();
        std::mem::swap(&mut today, &mut tomorrow);
        day += 1;
    }
}
