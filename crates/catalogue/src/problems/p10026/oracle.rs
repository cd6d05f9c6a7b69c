//! Counts the pieces of each colour, and of red and green together.

use meltgrid_verify::described::Board;

use crate::naive::{cells_of, grid, piece_sizes};

pub fn solve(board: &Board) -> String {
    let picture = grid::<char>(board);
    let [red, green, blue] = ['R', 'G', 'B'].map(|colour| cells_of(&picture, colour));
    let both = [&red[..], &green].concat();
    let [red, green, blue, both] =
        [red, green, blue, both].map(|cells| piece_sizes(&picture, &cells).len());
    format!("{} {}", red + green + blue, both + blue)
}
