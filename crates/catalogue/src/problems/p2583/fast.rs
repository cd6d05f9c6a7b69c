//! One flood fill, on the board in which the rectangles are painted. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, joined, region_sizes};

pub fn solve(board: &Board) -> String {
    let sizes = region_sizes(&cells(board), '.');
    format!("{}\n{}", sizes.len(), joined(&sizes, " "))
}
