//! Breadth-first search over the places of both marbles. Each is rolled as if it were alone. If they then
//! share a cell, the one that rolled further was behind, and goes back by one. Time: O(cells² × side).

use std::collections::HashSet;

use meltgrid_grid::{Cells, Position};
use meltgrid_verify::described::Board;

use crate::search::{cells, find};

pub fn solve(board: &Board) -> String {
    let toy = cells::<char>(board);
    let start = (find(&toy, 'R')[0], find(&toy, 'B')[0]);
    let (mut seen, mut positions) = (HashSet::from([start]), vec![start]);
    for tilts in 1..=10 {
        for (red, blue) in std::mem::take(&mut positions) {
            for side in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (mut red, mut blue) = (path(&toy, red, side), path(&toy, blue, side));
                if toy[end(&blue)] == 'O' {
                    continue;
                } else if toy[end(&red)] == 'O' {
                    return tilts.to_string();
                } else if end(&red) == end(&blue) {
                    let behind = if red.len() > blue.len() { &mut red } else { &mut blue };
                    behind.pop();
                }
                if seen.insert((end(&red), end(&blue))) {
                    positions.push((end(&red), end(&blue)));
                }
            }
        }
    }
    "-1".into()
}

/// The cells that a lone marble rolls through, from its own up to a wall or into the hole.
fn path(toy: &Cells<char>, start: Position, (down, right): (isize, isize)) -> Vec<Position> {
    let onwards = |&(row, col): &Position| {
        let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        (toy[(row, col)] != 'O' && toy[next] != '#').then_some(next)
    };
    std::iter::successors(Some(start), onwards).collect()
}

fn end(path: &[Position]) -> Position {
    path[path.len() - 1]
}
