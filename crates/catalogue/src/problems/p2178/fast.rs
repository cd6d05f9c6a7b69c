//! Breadth-first search. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{FAR, cells, distances, far_corner};

pub fn solve(board: &Board) -> String {
    (steps(board) + 1).to_string()
}

pub fn keeps_the_promise(board: &Board) -> bool {
    steps(board) != FAR
}

fn steps(board: &Board) -> u32 {
    let (maze, size) = (cells::<u8>(board), board.size());
    distances(size, &[(0, 0)], |cell, _| maze[cell] == 1)[far_corner(size)]
}
