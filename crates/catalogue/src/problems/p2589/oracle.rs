//! Spreads from each cell of land until nothing changes.

use meltgrid_verify::described::Board;

use crate::naive::{cells_of, grid, printed, walk};

pub fn solve(board: &Board) -> String {
    let map = grid::<char>(board);
    let from = |start| walk(&map, &[start], &|cell| map[&cell] == 'L').into_values();
    printed(cells_of(&map, 'L').into_iter().flat_map(from).max(), "0")
}
