//! One flood fill. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, region_sizes};

pub fn solve(board: &Board) -> String {
    region_sizes(&cells(board), '#').last().unwrap_or(&0).to_string()
}
