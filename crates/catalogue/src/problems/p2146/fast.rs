//! All islands spread over the sea at once. Where the waters of two meet, their distances add up to a
//! bridge. Time: O(cells).

use std::collections::VecDeque;

use meltgrid_grid::{Cells, Position};
use meltgrid_verify::described::Board;

use crate::search::{cells, regions};

pub fn solve(board: &Board) -> String {
    let (size, mut queue) = (board.size(), VecDeque::new());
    // For each cell, the nearest island and the distance to it.
    let mut nearest = Cells::filled(size, None);
    for (number, island) in islands(board).into_iter().enumerate() {
        island.iter().for_each(|&cell| nearest[cell] = Some((number, 0)));
        queue.extend(island.into_iter().map(|cell| (cell, number, 0)));
    }
    let mut shortest = u32::MAX;
    while let Some((cell, island, distance)) = queue.pop_front() {
        for next in size.neighbours(cell) {
            match nearest[next] {
                None => {
                    nearest[next] = Some((island, distance + 1));
                    queue.push_back((next, island, distance + 1));
                }
                Some((other, rest)) if other != island => shortest = shortest.min(distance + rest),
                Some(_) => {}
            }
        }
    }
    shortest.to_string()
}

fn islands(board: &Board) -> Vec<Vec<Position>> {
    let (map, size) = (cells::<u8>(board), board.size());
    regions(size, |cell| map[cell] == 1, |cell| size.neighbours(cell))
}

pub fn keeps_the_promise(board: &Board) -> bool {
    islands(board).len() >= 2
}
