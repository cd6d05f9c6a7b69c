//! Grows each patch of cabbages until it stops, and counts the patches.

use meltgrid_verify::described::Board;

use crate::naive::{cells_of, each_case, grid, piece_sizes};

pub fn solve(board: &Board) -> String {
    each_case(board, |case| {
        let field = grid::<char>(case);
        piece_sizes(&field, &cells_of(&field, '#')).len().to_string()
    })
}
