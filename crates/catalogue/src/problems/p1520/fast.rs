//! Takes the cells from the highest down. All ways into a cell are then known before it passes them on.
//! Time: O(cells × log cells).

use std::cmp::Reverse;

use meltgrid_grid::Cells;
use meltgrid_verify::described::Board;

use crate::search::{cells, far_corner};

pub fn solve(board: &Board) -> String {
    ways(board).to_string()
}

/// A count that would overflow stays at the most that fits.
fn ways(board: &Board) -> u64 {
    let (heights, size) = (cells::<u32>(board), board.size());
    let mut order = Vec::from_iter(size.positions());
    order.sort_unstable_by_key(|&cell| Reverse(heights[cell]));
    let mut ways = Cells::filled(size, 0_u64);
    ways[(0, 0)] = 1;
    for cell in order {
        for next in size.neighbours(cell).filter(|&next| heights[next] < heights[cell]) {
            ways[next] = ways[next].saturating_add(ways[cell]);
        }
    }
    ways[far_corner(size)]
}

pub fn keeps_the_promise(board: &Board) -> bool {
    ways(board) <= 1_000_000_000
}
