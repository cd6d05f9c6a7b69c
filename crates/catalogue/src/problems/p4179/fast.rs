//! One breadth-first search gives the time at which each cell catches fire, which is "far" for one that
//! never does. A second moves the runner, who must come strictly earlier. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{FAR, cells, distances, find, is_on_the_edge, or_else};

pub fn solve(board: &Board) -> String {
    escape(board, 'J', 'F')
}

pub fn escape(board: &Board, runner: char, fire: char) -> String {
    let (maze, size) = (cells::<char>(board), board.size());
    let burns = distances(size, &find(&maze, fire), |cell, _| maze[cell] != '#');
    let run =
        distances(size, &find(&maze, runner), |cell, time| maze[cell] != '#' && time < burns[cell]);
    let at_the_edge =
        size.positions().filter(|&cell| is_on_the_edge(size, cell)).map(|cell| run[cell]);
    or_else(at_the_edge.min().unwrap_or(FAR).saturating_add(1), "IMPOSSIBLE")
}
