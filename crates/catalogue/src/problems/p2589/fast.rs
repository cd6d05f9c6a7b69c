//! Breadth-first search from each cell of land. Two searches would do in a tree, but not where ways form
//! rings. Time: O(cells²) at worst.

use meltgrid_grid::Cells;
use meltgrid_verify::described::Board;

use crate::search::{FAR, cells, distances, find};

pub fn solve(board: &Board) -> String {
    let (map, size) = (cells::<char>(board), board.size());
    let (land, mut longest) = (find(&map, 'L'), 0);
    // Nothing is further from a cell than the way to an earlier start, plus the furthest from there.
    let mut at_most = Cells::filled(size, FAR);
    for &start in &land {
        if at_most[start] > longest {
            let steps = distances(size, &[start], |cell, _| map[cell] == 'L');
            let reached = || land.iter().copied().filter(|&cell| steps[cell] != FAR);
            let furthest = reached().map(|cell| steps[cell]).max().unwrap_or(0);
            reached().for_each(|cell| at_most[cell] = at_most[cell].min(steps[cell] + furthest));
            longest = longest.max(furthest);
        }
    }
    longest.to_string()
}

pub fn keeps_the_promise(board: &Board) -> bool {
    solve(board) != "0"
}
