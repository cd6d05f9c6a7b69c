//! Grows each painting until it stops.

use meltgrid_verify::described::Board;

use crate::naive::{cells_of, grid, piece_sizes};

pub fn solve(board: &Board) -> String {
    let paper = grid::<u8>(board);
    let sizes = piece_sizes(&paper, &cells_of(&paper, 1));
    format!("{}\n{}", sizes.len(), sizes.iter().max().unwrap_or(&0))
}
