//! One breadth-first search, from all ripe tomatoes at once. A search from each in turn would take far too
//! long. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, distances_in_layers, find, or_else};

pub fn solve(board: &Board) -> String {
    let (store, size) = (cells::<i8>(board), board.size());
    let height = size.rows / board.layer_count();
    let days = distances_in_layers(size, height, &find(&store, 1), |cell| store[cell] == 0);
    let unripe = size.positions().filter(|&cell| store[cell] == 0);
    or_else(unripe.map(|cell| days[cell]).max().unwrap_or(0), "-1")
}

pub fn keeps_the_promise(board: &Board) -> bool {
    cells::<i8>(board).values().iter().any(|&cell| cell != -1)
}
