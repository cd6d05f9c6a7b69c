//! One breadth-first search from each place. A cell is reached from the nearest chosen place, so no choice
//! needs a search of its own. Time: O(choices × cells).

use meltgrid_verify::described::Board;

use crate::search::{FAR, best_choice, cells, distances, find, given, or_else};

pub fn solve(board: &Board) -> String {
    seconds_to_fill(board, |value| value != 1)
}

pub fn seconds_to_fill(board: &Board, is_target: fn(u8) -> bool) -> String {
    let (lab, size) = (cells::<u8>(board), board.size());
    let targets = Vec::from_iter(size.positions().filter(|&cell| is_target(lab[cell])));
    let to_targets = |place| {
        let seconds = distances(size, &[place], |cell, _| lab[cell] != 1);
        Vec::from_iter(targets.iter().map(|&cell| seconds[cell]))
    };
    let places = Vec::from_iter(find(&lab, 2).into_iter().map(to_targets));
    let latest = |seconds: &[u32]| seconds.iter().copied().max().unwrap_or(0);
    or_else(
        best_choice(&places, given(board, "m") as usize, &vec![FAR; targets.len()], latest),
        "-1",
    )
}
