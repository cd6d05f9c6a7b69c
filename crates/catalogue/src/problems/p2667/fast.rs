//! One flood fill. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, joined, region_sizes};

pub fn solve(board: &Board) -> String {
    let sizes = region_sizes(&cells::<u8>(board), 1);
    joined([sizes.len()].iter().chain(&sizes), "\n")
}
