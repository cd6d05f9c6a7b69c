//! Breadth-first search in six directions. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{FAR, cells, distances_in_layers, find, joined};

pub fn solve(board: &Board) -> String {
    let line = |case: Board| {
        let (building, size) = (cells::<char>(&case), case.size());
        let height = size.rows / case.layer_count();
        let minutes =
            distances_in_layers(size, height, &find(&building, 'S'), |cell| building[cell] != '#');
        match minutes[find(&building, 'E')[0]] {
            FAR => "Trapped!".into(),
            minutes => format!("Escaped in {minutes} minute(s)."),
        }
    };
    joined(board.cases().map(line), "\n")
}
