//! Plays each second. The shares are all worked out before any is handed over, and each loop is a list of
//! its cells. Time: O(cells × t).

use meltgrid_grid::Position;
use meltgrid_verify::described::Board;

use crate::search::{cells, find, given};

pub fn solve(board: &Board) -> String {
    let (room, size) = (cells::<i32>(board), board.size());
    let purifier = find(&room, -1);
    let loops = [wind(purifier[0].0, 0, size.cols), wind(purifier[1].0, size.rows - 1, size.cols)];
    let mut dust = room.map(|amount| amount.max(0));
    for _ in 0..given(board, "t") {
        let shares = dust.map(|amount| amount / 5);
        for cell in size.positions().filter(|&cell| shares[cell] > 0) {
            for next in size.neighbours(cell).filter(|&next| room[next] != -1) {
                dust[next] += shares[cell];
                dust[cell] -= shares[cell];
            }
        }
        for cells in &loops {
            // Clean air enters the first cell, and what leaves the last is gone.
            let mut carried = 0;
            cells.iter().for_each(|&cell| std::mem::swap(&mut carried, &mut dust[cell]));
        }
    }
    dust.values().iter().sum::<i32>().to_string()
}

/// The cells that the wind passes, from the purifier's row out to the `edge` row and back.
fn wind(own: usize, edge: usize, cols: usize) -> Vec<Position> {
    let between =
        (1..own.abs_diff(edge)).map(|gone| if edge < own { own - gone } else { own + gone });
    let mut cells = Vec::from_iter((1..cols).map(|col| (own, col)));
    cells.extend(between.clone().map(|row| (row, cols - 1)));
    cells.extend((0..cols).rev().map(|col| (edge, col)));
    cells.extend(between.rev().map(|row| (row, 0)));
    cells
}
