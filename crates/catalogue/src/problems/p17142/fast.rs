//! This is problem 17141, but only the empty cells have to be reached. Time: O(choices × cells).

use meltgrid_verify::described::Board;

use crate::problems::p17141::fast::seconds_to_fill;

pub fn solve(board: &Board) -> String {
    seconds_to_fill(board, |value| value == 0)
}
