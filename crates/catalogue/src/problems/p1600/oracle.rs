//! Finds every pair of a cell and a number of jumps that can be reached.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, beside, grid, last, number, printed, reachable};

pub fn solve(board: &Board) -> String {
    let (ground, most) = (grid::<u8>(board), number(board, "k"));
    let moves = |&(cell, jumps): &(Cell, usize)| {
        let is_a_jump = |to: &&Cell| cell.0.abs_diff(to.0) * cell.1.abs_diff(to.1) == 2;
        let steps = beside(&ground, cell).into_iter().map(|next| (next, jumps));
        let all = steps.chain(ground.keys().filter(is_a_jump).map(|&next| (next, jumps + 1)));
        all.filter(|(next, jumps)| ground[next] == 0 && *jumps <= most).collect()
    };
    let reached = reachable(&[((0, 0), 0)], &moves);
    let arrivals = reached.iter().filter(|((cell, _), _)| *cell == last(&ground));
    printed(arrivals.map(|(_, &count)| count).min(), "-1")
}
