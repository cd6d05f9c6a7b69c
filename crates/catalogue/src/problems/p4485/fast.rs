//! Dijkstra's algorithm. The best way may go up or left, so a table filled in reading order would be wrong.

use meltgrid_verify::described::Board;

use crate::search::{cells, far_corner, joined, least_costs};

pub fn solve(board: &Board) -> String {
    let line = |(number, cave): (u32, Board)| {
        let (losses, size) = (cells::<u32>(&cave), cave.size());
        let least = least_costs(size, &[(0, 0)], |cell| Some(losses[cell]));
        format!("Problem {number}: {}", least[far_corner(size)])
    };
    joined((1..).zip(board.cases()).map(line), "\n")
}
