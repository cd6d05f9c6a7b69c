//! Breadth-first search in which a jump takes a token. Time: O(cells × k).

use meltgrid_verify::described::Board;

use crate::search::{cells, fewest_moves_with_tokens, given, offset, or_else};

const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn solve(board: &Board) -> String {
    let (ground, size) = (cells::<u8>(board), board.size());
    let moves = |cell| {
        let jumps = JUMPS.iter().filter_map(move |&jump| Some((offset(size, cell, jump)?, 1)));
        size.neighbours(cell)
            .map(|next| (next, 0))
            .chain(jumps)
            .filter(|&(next, _)| ground[next] == 0)
    };
    or_else(fewest_moves_with_tokens(size, given(board, "k") as u8, moves), "-1")
}
