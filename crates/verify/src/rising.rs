//! A search by a rising level, which turns melt times into an answer to be proved.
//!
//! Nothing here is trusted: `meltgrid-proof` checks what comes of it.

use meltgrid_grid::Size;

/// Visits the cells that `start` reaches as a level rises from 0, each with the lowest level at
/// which it is reached. A cell can be passed from its own level on, or never if it has none.
/// Cells are numbered in reading order. Time: O(cells + the highest level).
pub fn visit(
    size: Size,
    start: usize,
    level_of: impl Fn(usize) -> Option<u32>,
    mut visit: impl FnMut(usize, u32),
) {
    let mut queued = vec![false; size.area()];
    queued[start] = true;
    let mut waiting: Vec<Vec<u32>> = vec![vec![start as u32]];
    let mut level = 0;
    while level < waiting.len() {
        while let Some(cell) = waiting[level].pop() {
            let cell = cell as usize;
            visit(cell, level as u32);
            size.neighbours((cell / size.cols, cell % size.cols)).for_each(|(row, col)| {
                let side = row * size.cols + col;
                if !std::mem::replace(&mut queued[side], true)
                    && let Some(own) = level_of(side)
                {
                    let reached = level.max(own as usize);
                    if reached >= waiting.len() {
                        waiting.resize(reached + 1, Vec::new());
                    }
                    waiting[reached].push(side as u32);
                }
            });
        }
        waiting[level] = Vec::new();
        level += 1;
    }
}
