//! Breadth-first search over cells and sets of keys. A set is six bits, and a cell is worth a second visit
//! with another set. Time: O(64 × cells).

use std::collections::VecDeque;

use meltgrid_grid::Cells;
use meltgrid_verify::described::Board;

use crate::search::{cells, find};

pub fn solve(board: &Board) -> String {
    let maze = cells::<char>(board);
    let start = find(&maze, '0')[0];
    // Bit `keys` of a cell says that it was reached with that set.
    let mut seen = Cells::filled(maze.size(), 0_u64);
    seen[start] = 1;
    let mut queue = VecDeque::from([(start, 0_u8, 0_u32)]);
    while let Some((cell, keys, steps)) = queue.pop_front() {
        for next in maze.size().neighbours(cell) {
            let keys = match maze[next] as u8 {
                b'1' => return (steps + 1).to_string(),
                b'#' => continue,
                door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => continue,
                key @ b'a'..=b'f' => keys | 1 << (key - b'a'),
                _ => keys,
            };
            if seen[next] >> keys & 1 == 0 {
                seen[next] |= 1 << keys;
                queue.push_back((next, keys, steps + 1));
            }
        }
    }
    "-1".into()
}
