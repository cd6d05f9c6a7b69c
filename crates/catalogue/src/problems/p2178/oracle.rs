//! Spreads from the start until nothing changes.

use meltgrid_verify::described::Board;

use crate::naive::{grid, last, walk};

pub fn solve(board: &Board) -> String {
    let maze = grid::<u8>(board);
    (walk(&maze, &[(0, 0)], &|cell| maze[&cell] == 1)[&last(&maze)] + 1).to_string()
}
