//! A wall costs 1 and a room 0. Improves the cost of every cell until none changes.

use meltgrid_verify::described::Board;

use crate::naive::{cheapest_way, grid};

pub fn solve(board: &Board) -> String {
    cheapest_way(&grid(board)).to_string()
}
