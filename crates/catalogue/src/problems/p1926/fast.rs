//! One flood fill. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, region_sizes};

pub fn solve(board: &Board) -> String {
    let sizes = region_sizes(&cells::<u8>(board), 1);
    format!("{}\n{}", sizes.len(), sizes.last().unwrap_or(&0))
}
