//! One flood fill for each map, in eight directions. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, joined, regions, with_corners};

pub fn solve(board: &Board) -> String {
    let islands = |case: Board| {
        let (map, size) = (cells::<u8>(&case), case.size());
        regions(size, |cell| map[cell] == 1, |cell| with_corners(size, cell)).len()
    };
    joined(board.cases().map(islands), "\n")
}
