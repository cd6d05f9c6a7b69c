//! Grows each island until it stops.

use meltgrid_verify::described::Board;

use crate::naive::{SIDES_AND_CORNERS, around, cells_of, each_case, grid, pieces};

pub fn solve(board: &Board) -> String {
    each_case(board, |case| {
        let map = grid::<u8>(case);
        pieces(&cells_of(&map, 1), &|cell| around(&map, cell, &SIDES_AND_CORNERS)).len().to_string()
    })
}
