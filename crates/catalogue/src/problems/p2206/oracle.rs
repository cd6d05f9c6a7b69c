//! Takes away each wall in turn, or none, and walks the maze that is left.

use meltgrid_verify::described::Board;

use crate::naive::{grid, last, printed, walk};

pub fn solve(board: &Board) -> String {
    let maze = grid::<u8>(board);
    let without = |&broken| {
        walk(&maze, &[(0, 0)], &|cell| maze[&cell] == 0 || cell == broken).remove(&last(&maze))
    };
    printed(maze.keys().filter_map(without).min().map(|steps| steps + 1), "-1")
}
