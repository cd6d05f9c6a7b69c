//! Grows each estate until it stops.

use meltgrid_verify::described::Board;

use crate::naive::{cells_of, grid, piece_sizes};

pub fn solve(board: &Board) -> String {
    let map = grid::<u8>(board);
    let sizes = piece_sizes(&map, &cells_of(&map, 1));
    sizes.iter().fold(sizes.len().to_string(), |text, size| format!("{text}\n{size}"))
}
