//! Walks every way to its end.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, Grid, beside, grid, last};

pub fn solve(board: &Board) -> String {
    ways_from(&grid(board), (0, 0)).to_string()
}

fn ways_from(heights: &Grid<u32>, cell: Cell) -> u64 {
    if cell == last(heights) {
        return 1;
    }
    let lower = beside(heights, cell).into_iter().filter(|next| heights[next] < heights[&cell]);
    lower.map(|next| ways_from(heights, next)).sum()
}
