//! Tries every walk.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, Grid, beside, grid};

pub fn solve(board: &Board) -> String {
    longest(&grid(board), (0, 0), "").to_string()
}

fn longest(letters: &Grid<char>, cell: Cell, before: &str) -> usize {
    if before.contains(letters[&cell]) {
        return before.len();
    }
    let so_far = format!("{before}{}", letters[&cell]);
    let walks = beside(letters, cell).into_iter().map(|next| longest(letters, next, &so_far));
    walks.max().unwrap_or(so_far.len())
}
