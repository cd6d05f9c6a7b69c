//! One search for each meal, which takes cells by distance, then row, then column, and so may stop at the
//! first fish. The order in which a plain queue tries the four sides does not give that order. Time:
//! O(cells² × log cells).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use meltgrid_grid::{Cells, Position};
use meltgrid_verify::described::Board;

use crate::search::{cells, find};

pub fn solve(board: &Board) -> String {
    let mut sea = cells::<u32>(board);
    let mut shark = find(&sea, 9)[0];
    // Left there, the 9 would be a wall at first, and a fish once the shark has grown.
    sea[shark] = 0;
    let (mut size, mut hunger, mut seconds) = (2, 2, 0);
    while let Some((steps, meal)) = next_meal(&sea, shark, size) {
        sea[meal] = 0;
        (shark, seconds, hunger) = (meal, seconds + steps, hunger - 1);
        if hunger == 0 {
            size += 1;
            hunger = size;
        }
    }
    seconds.to_string()
}

fn next_meal(sea: &Cells<u32>, shark: Position, size: u32) -> Option<(u32, Position)> {
    let mut is_seen = Cells::filled(sea.size(), false);
    let mut heap = BinaryHeap::from([Reverse((0, shark))]);
    loop {
        let Reverse((steps, cell)) = heap.pop()?;
        if sea[cell] != 0 && sea[cell] < size {
            return Some((steps, cell));
        }
        for next in sea.size().neighbours(cell).filter(|&next| sea[next] <= size) {
            if !std::mem::replace(&mut is_seen[next], true) {
                heap.push(Reverse((steps + 1, next)));
            }
        }
    }
}
