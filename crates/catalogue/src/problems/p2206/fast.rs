//! Breadth-first search in which a wall takes the one token. Coming to a cell later is still worth it with
//! the token unspent, which is why a single table of visited cells gives wrong answers. Time: O(cells).

use meltgrid_verify::described::Board;

use crate::search::{cells, fewest_moves_with_tokens, or_else};

pub fn solve(board: &Board) -> String {
    breaking(board, 1)
}

pub fn breaking(board: &Board, most_walls: u8) -> String {
    let (walls, size) = (cells::<u8>(board), board.size());
    let moves = |cell| size.neighbours(cell).map(|next| (next, walls[next]));
    or_else(fewest_moves_with_tokens(size, most_walls, moves).saturating_add(1), "-1")
}
