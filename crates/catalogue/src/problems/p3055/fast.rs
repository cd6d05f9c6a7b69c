//! One breadth-first search gives the minute in which each cell floods. A second moves the hedgehog, who
//! must come strictly earlier. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, distances, find, or_else};

pub fn solve(board: &Board) -> String {
    let (forest, size) = (cells::<char>(board), board.size());
    let flood = distances(size, &find(&forest, '*'), |cell, _| !matches!(forest[cell], 'X' | 'D'));
    let walk = distances(size, &find(&forest, 'S'), |cell, minute| {
        forest[cell] != 'X' && minute < flood[cell]
    });
    or_else(walk[find(&forest, 'D')[0]], "KAKTUS")
}
