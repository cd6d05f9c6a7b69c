//! Plays minute by minute, and keeps every cell on which the runner could be.

use std::collections::BTreeSet;

use meltgrid_verify::described::Board;

use crate::naive::{beside, cells_of, grid};

pub fn solve(board: &Board) -> String {
    escape(board, 'J', 'F')
}

pub fn escape(board: &Board, runner: char, fire: char) -> String {
    let mut maze = grid::<char>(board);
    let mut places = BTreeSet::from_iter(cells_of(&maze, runner));
    for minute in 1..=maze.len() {
        if places.iter().any(|&cell| beside(&maze, cell).len() < 4) {
            return minute.to_string();
        }
        for cell in cells_of(&maze, fire) {
            for next in beside(&maze, cell) {
                if maze[&next] != '#' {
                    maze.insert(next, fire);
                }
            }
        }
        let steps = places.iter().flat_map(|&cell| beside(&maze, cell));
        places = steps.filter(|next| ![fire, '#'].contains(&maze[next])).collect();
    }
    "IMPOSSIBLE".into()
}
