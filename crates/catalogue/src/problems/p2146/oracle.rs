//! Walks out from each island in turn, and looks for the nearest land that is not its own.

use meltgrid_verify::described::Board;

use crate::naive::{beside, cells_of, grid, pieces, printed, walk};

pub fn solve(board: &Board) -> String {
    let map = grid::<u8>(board);
    let (land, mut bridges) = (cells_of(&map, 1), Vec::new());
    for island in pieces(&land, &|cell| beside(&map, cell)) {
        for (cell, length) in walk(&map, &island, &|cell| map[&cell] == 0) {
            if beside(&map, cell).iter().any(|end| map[end] == 1 && !island.contains(end)) {
                bridges.push(length);
            }
        }
    }
    printed(bridges.into_iter().min(), "0")
}
