//! One flood fill for each field. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, joined, region_sizes};

pub fn solve(board: &Board) -> String {
    joined(board.cases().map(|field| region_sizes(&cells(&field), '#').len()), "\n")
}
