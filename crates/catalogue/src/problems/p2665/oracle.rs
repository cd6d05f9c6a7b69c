//! A black room costs 1 and a white one 0. Improves the cost of every room until none changes.

use meltgrid_verify::described::Board;

use crate::naive::{cheapest_way, grid};

pub fn solve(board: &Board) -> String {
    let costs = grid::<usize>(board).into_iter().map(|(cell, is_white)| (cell, 1 - is_white));
    cheapest_way(&costs.collect()).to_string()
}
