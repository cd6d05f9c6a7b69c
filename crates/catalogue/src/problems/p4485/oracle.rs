//! Improves the loss of every cell until none changes.

use meltgrid_verify::described::Board;

use crate::naive::{cheapest_way, grid};

pub fn solve(board: &Board) -> String {
    let mut lines = Vec::new();
    for cave in board.cases() {
        lines.push(format!("Problem {}: {}", lines.len() + 1, cheapest_way(&grid(&cave))));
    }
    lines.join("\n")
}
