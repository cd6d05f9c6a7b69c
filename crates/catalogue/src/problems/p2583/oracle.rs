//! Grows each area until it stops.

use meltgrid_verify::described::Board;

use crate::naive::{cells_of, grid, piece_sizes};

pub fn solve(board: &Board) -> String {
    let paper = grid::<char>(board);
    let sizes =
        Vec::from_iter(piece_sizes(&paper, &cells_of(&paper, '.')).iter().map(usize::to_string));
    format!("{}\n{}", sizes.len(), sizes.join(" "))
}
