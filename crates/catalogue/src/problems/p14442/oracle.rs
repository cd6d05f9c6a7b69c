//! Finds every pair of a cell and a number of broken walls that can be reached.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, beside, grid, last, number, printed, reachable};

pub fn solve(board: &Board) -> String {
    let (walls, most) = (grid::<usize>(board), number(board, "k"));
    let moves = |&(cell, broken): &(Cell, usize)| {
        let steps = beside(&walls, cell).into_iter().map(|next| (next, broken + walls[&next]));
        steps.filter(|&(_, broken)| broken <= most).collect()
    };
    let reached = reachable(&[((0, 0), 0)], &moves);
    let arrivals = reached.iter().filter(|((cell, _), _)| *cell == last(&walls));
    printed(arrivals.map(|(_, steps)| steps + 1).min(), "-1")
}
