//! Counts the safe areas for no rain, and for a rain up to each height that there is.

use std::collections::BTreeSet;

use meltgrid_verify::described::Board;

use crate::naive::{grid, piece_sizes, printed};

pub fn solve(board: &Board) -> String {
    let heights = grid::<u8>(board);
    let areas = |rain: u8| {
        let dry = Vec::from_iter(heights.keys().copied().filter(|cell| heights[cell] > rain));
        piece_sizes(&heights, &dry).len()
    };
    let rains = BTreeSet::from_iter(heights.values().copied().chain([0]));
    printed(rains.into_iter().map(areas).max(), "0")
}
