//! Tries every choice of places, and spreads the virus until nothing changes.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, cells_of, choices, grid, number, printed, walk};

pub fn solve(board: &Board) -> String {
    seconds_to_fill(board, &[0, 2])
}

/// The virus has to reach all cells with one of these values.
pub fn seconds_to_fill(board: &Board, values: &[u8]) -> String {
    let lab = grid::<u8>(board);
    let targets = Vec::from_iter(lab.keys().filter(|cell| values.contains(&lab[cell])));
    let seconds = |chosen: Vec<Cell>| {
        let reached = walk(&lab, &chosen, &|cell| lab[&cell] != 1);
        targets.iter().try_fold(0, |latest, cell| Some(latest.max(*reached.get(cell)?)))
    };
    printed(
        choices(&cells_of(&lab, 2), number(board, "m")).into_iter().filter_map(seconds).min(),
        "-1",
    )
}
