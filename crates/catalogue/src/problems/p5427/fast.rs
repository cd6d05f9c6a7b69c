//! Each building is the maze of problem 4179, with other letters. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::problems::p4179::fast::escape;
use crate::search::joined;

pub fn solve(board: &Board) -> String {
    joined(board.cases().map(|building| escape(&building, '@', '*')), "\n")
}
