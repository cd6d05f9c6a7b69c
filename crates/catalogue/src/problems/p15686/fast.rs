//! Tries every choice of shops, on a table of their distances to the houses. Time: O(choices × houses).

use meltgrid_verify::described::Board;

use crate::search::{FAR, best_choice, cells, find, given};

pub fn solve(board: &Board) -> String {
    let city = cells::<u8>(board);
    let houses = find(&city, 1);
    let to_houses = |(row, col): (usize, usize)| {
        Vec::from_iter(
            houses.iter().map(|house| (house.0.abs_diff(row) + house.1.abs_diff(col)) as u32),
        )
    };
    let shops = Vec::from_iter(find(&city, 2).into_iter().map(to_houses));
    let (count, unserved) = (given(board, "m") as usize, vec![FAR; houses.len()]);
    best_choice(&shops, count, &unserved, |nearest| nearest.iter().sum()).to_string()
}
