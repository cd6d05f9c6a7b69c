//! Grows each lump until it stops.

use meltgrid_verify::described::Board;

use crate::naive::{cells_of, grid, piece_sizes, printed};

pub fn solve(board: &Board) -> String {
    let floor = grid::<char>(board);
    printed(piece_sizes(&floor, &cells_of(&floor, '#')).into_iter().max(), "0")
}
