//! Finds every pair of a cell and a set of keys that can be reached.

use std::collections::BTreeSet;

use meltgrid_verify::described::Board;

use crate::naive::{Cell, beside, cells_of, grid, printed, reachable};

pub fn solve(board: &Board) -> String {
    let maze = grid::<char>(board);
    let moves = |(cell, keys): &(Cell, BTreeSet<char>)| {
        let mut all = Vec::new();
        for next in beside(&maze, *cell) {
            let (what, mut keys) = (maze[&next], keys.clone());
            if what.is_ascii_lowercase() {
                keys.insert(what);
            }
            let is_locked = what.is_ascii_uppercase() && !keys.contains(&what.to_ascii_lowercase());
            if what != '#' && !is_locked {
                all.push((next, keys));
            }
        }
        all
    };
    let reached = reachable(&[(cells_of(&maze, '0')[0], BTreeSet::new())], &moves);
    let exits = reached.iter().filter(|((cell, _), _)| maze[cell] == '1');
    printed(exits.map(|(_, &steps)| steps).min(), "-1")
}
