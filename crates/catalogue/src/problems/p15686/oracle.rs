//! Tries every choice of shops.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, cells_of, choices, grid, number, printed};

pub fn solve(board: &Board) -> String {
    let city = grid::<u8>(board);
    let houses = cells_of(&city, 1);
    let total = |shops: Vec<Cell>| {
        let nearest = |house: &Cell| {
            shops.iter().map(|shop| shop.0.abs_diff(house.0) + shop.1.abs_diff(house.1)).min()
        };
        houses.iter().filter_map(nearest).sum()
    };
    printed(choices(&cells_of(&city, 2), number(board, "m")).into_iter().map(total).min(), "0")
}
