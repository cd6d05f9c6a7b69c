//! Dijkstra's algorithm, since the way with the fewest steps need not have the fewest walls.

use meltgrid_verify::described::Board;

use crate::search::{cells, far_corner, least_costs};

pub fn solve(board: &Board) -> String {
    let (walls, size) = (cells::<u32>(board), board.size());
    least_costs(size, &[(0, 0)], |cell| Some(walls[cell]))[far_corner(size)].to_string()
}
