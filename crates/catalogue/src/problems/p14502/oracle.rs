//! Tries every three cells, and spreads the virus until nothing changes.

use meltgrid_verify::described::Board;

use crate::naive::{beside, cells_of, choices, grid, printed};

pub fn solve(board: &Board) -> String {
    let lab = grid::<u8>(board);
    let safe_with = |walls: Vec<_>| {
        let mut lab = lab.clone();
        lab.extend(walls.into_iter().map(|cell| (cell, 1)));
        loop {
            let empty = cells_of(&lab, 0);
            for &cell in &empty {
                if beside(&lab, cell).iter().any(|next| lab[next] == 2) {
                    lab.insert(cell, 2);
                }
            }
            if cells_of(&lab, 0) == empty {
                return empty.len();
            }
        }
    };
    printed(choices(&cells_of(&lab, 0), 3).into_iter().map(safe_with).max(), "0")
}
