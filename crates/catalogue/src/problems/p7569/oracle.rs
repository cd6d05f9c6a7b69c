//! Plays day by day.

use meltgrid_verify::described::Board;

use crate::naive::{cubes, touching};

pub fn solve(board: &Board) -> String {
    let mut store = cubes::<i8>(board);
    for day in 0.. {
        let unripe = Vec::from_iter(store.keys().copied().filter(|cube| store[cube] == 0));
        if unripe.is_empty() {
            return day.to_string();
        }
        let yesterday = store.clone();
        for cube in unripe {
            if touching(&yesterday, cube).iter().any(|next| yesterday[next] == 1) {
                store.insert(cube, 1);
            }
        }
        if store == yesterday {
            break;
        }
    }
    "-1".into()
}
