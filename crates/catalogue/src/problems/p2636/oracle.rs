//! Finds the outside air anew for each hour.

use meltgrid_verify::described::Board;

use crate::naive::{beside, cells_of, grid, walk};

pub fn solve(board: &Board) -> String {
    let mut plate = grid::<u8>(board);
    let (mut hours, mut last_count) = (0, 0);
    loop {
        let cheese = cells_of(&plate, 1);
        if cheese.is_empty() {
            return format!("{hours}\n{last_count}");
        }
        let air = walk(&plate, &[(0, 0)], &|cell| plate[&cell] == 0);
        for &cell in &cheese {
            if beside(&plate, cell).iter().any(|next| air.contains_key(next)) {
                plate.insert(cell, 0);
            }
        }
        (hours, last_count) = (hours + 1, cheese.len());
    }
}
