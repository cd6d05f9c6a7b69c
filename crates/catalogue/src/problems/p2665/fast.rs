//! Dijkstra's algorithm, in which only a black room costs anything.

use meltgrid_verify::described::Board;

use crate::search::{cells, far_corner, least_costs};

pub fn solve(board: &Board) -> String {
    let (rooms, size) = (cells::<u8>(board), board.size());
    least_costs(size, &[(0, 0)], |cell| Some(u32::from(rooms[cell] == 0)))[far_corner(size)]
        .to_string()
}
