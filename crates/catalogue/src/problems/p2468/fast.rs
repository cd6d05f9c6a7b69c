//! Lets the water fall, so that areas only appear and merge, which union-find can follow. Time: O(cells ×
//! log cells), however many heights there are.

use std::cmp::Reverse;

use meltgrid_grid::{Cells, Position};
use meltgrid_verify::described::Board;

use crate::search::cells;

pub fn solve(board: &Board) -> String {
    let (heights, size) = (cells::<u8>(board), board.size());
    let mut order = Vec::from_iter(size.positions());
    order.sort_unstable_by_key(|&cell| Reverse(heights[cell]));
    // A cell under water has no parent, and the root of an area is its own.
    let mut parents = Cells::filled(size, None);
    let (mut areas, mut most) = (0, 0);
    for level in order.chunk_by(|&first, &second| heights[first] == heights[second]) {
        for &cell in level {
            parents[cell] = Some(cell);
            areas += 1;
            for next in size.neighbours(cell) {
                if let Some(other) = root(&mut parents, next).filter(|&other| other != cell) {
                    parents[other] = Some(cell);
                    areas -= 1;
                }
            }
        }
        most = areas.max(most);
    }
    most.to_string()
}

/// Halves the path on its way, which keeps later ones short.
fn root(parents: &mut Cells<Option<Position>>, mut cell: Position) -> Option<Position> {
    while parents[cell]? != cell {
        parents[cell] = parents[parents[cell]?];
        cell = parents[cell]?;
    }
    Some(cell)
}
