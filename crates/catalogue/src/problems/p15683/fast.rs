//! Keeps every set of cells that the cameras so far can leave unseen, each as the bits of one number. Equal
//! sets are kept once. Time: O(4 to the power of the cameras).

use meltgrid_grid::Position;
use meltgrid_verify::described::Board;

use crate::search::{cells, find, offset};

pub fn solve(board: &Board) -> String {
    let (office, size) = (cells::<u8>(board), board.size());
    let bit = |(row, col): Position| 1_u64 << (8 * row + col);
    let mut unseen = vec![find(&office, 0).into_iter().map(bit).sum::<u64>()];
    for camera in size.positions().filter(|&cell| (1..=5).contains(&office[cell])) {
        let [up, right, down, left] = [(-1, 0), (0, 1), (1, 0), (0, -1)].map(|step| {
            let line = std::iter::successors(Some(camera), |&cell| offset(size, cell, step));
            line.take_while(|&cell| office[cell] != 6).map(bit).sum::<u64>()
        });
        let (upright, level) = (up | down, left | right);
        let views = match office[camera] {
            1 => vec![up, right, down, left],
            2 => vec![upright, level],
            3 => vec![up | right, right | down, down | left, left | up],
            4 => vec![level | up, level | down, upright | left, upright | right],
            _ => vec![upright | level],
        };
        unseen =
            views.iter().flat_map(|view| unseen.iter().map(move |cells| cells & !view)).collect();
        unseen.sort_unstable();
        unseen.dedup();
    }
    unseen.iter().map(|cells| cells.count_ones()).min().unwrap_or(0).to_string()
}
