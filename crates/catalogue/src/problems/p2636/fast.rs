//! A cell melts in the hour that is the least cheese on any way to it from outside, itself included. So one
//! cheapest-way search gives every hour. Time: O(cells × log cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, find, least_costs, regions, with_corners};

pub fn solve(board: &Board) -> String {
    let plate = cells::<u32>(board);
    let hours = least_costs(plate.size(), &[(0, 0)], |cell| Some(plate[cell]));
    let melted = Vec::from_iter(find(&plate, 1).into_iter().map(|cell| hours[cell]));
    let last = melted.iter().max().unwrap_or(&0);
    format!("{last}\n{}", melted.iter().filter(|&hour| hour == last).count())
}

/// The statement's own sample hangs together only at a corner, so corners count.
pub fn keeps_the_promise(board: &Board) -> bool {
    let (plate, size) = (cells::<u8>(board), board.size());
    regions(size, |cell| plate[cell] == 1, |cell| with_corners(size, cell)).len() == 1
}
