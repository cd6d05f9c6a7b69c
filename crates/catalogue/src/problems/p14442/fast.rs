//! The search of problem 2206, with k tokens. Time: O(cells × k).

use meltgrid_verify::described::Board;

use crate::problems::p2206::fast::breaking;
use crate::search::given;

pub fn solve(board: &Board) -> String {
    breaking(board, given(board, "k") as u8)
}
