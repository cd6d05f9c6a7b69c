//! Nothing needs to be played. With no walls, the cell goes to the nearest virus, and of several to the
//! lowest kind. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, given};

pub fn solve(board: &Board) -> String {
    let tube = cells::<u32>(board);
    let [seconds, row, col] = ["s", "r", "c"].map(|name| given(board, name) as usize);
    let viruses = tube.size().positions().filter(|&cell| tube[cell] != 0);
    let nearest =
        viruses.map(|cell| (cell.0.abs_diff(row - 1) + cell.1.abs_diff(col - 1), tube[cell])).min();
    nearest.filter(|&(distance, _)| distance <= seconds).map_or(0, |(_, kind)| kind).to_string()
}
