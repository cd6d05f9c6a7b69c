//! Plays minute by minute, and keeps every cell on which the hedgehog could be.

use std::collections::BTreeSet;

use meltgrid_verify::described::Board;

use crate::naive::{beside, cells_of, grid};

pub fn solve(board: &Board) -> String {
    let mut forest = grid::<char>(board);
    let mut places = BTreeSet::from_iter(cells_of(&forest, 'S'));
    for minute in 1..=forest.len() {
        for cell in cells_of(&forest, '*') {
            for next in beside(&forest, cell) {
                if !"XD".contains(forest[&next]) {
                    forest.insert(next, '*');
                }
            }
        }
        let steps = places.iter().flat_map(|&cell| beside(&forest, cell));
        places = steps.filter(|next| !"X*".contains(forest[next])).collect();
        if places.iter().any(|cell| forest[cell] == 'D') {
            return minute.to_string();
        }
    }
    "KAKTUS".into()
}
