//! Cheese (Baekjoon 2638). Cells are 1 cheese and 0 empty, and the border is empty.

use crate::{cells, neighbours, search, unmarked};

/// The hours until no cheese is left. `on_hour` hears of each hour as it begins.
///
/// # Panics
///
/// If cheese on the border keeps the rest from ever melting.
pub fn solve(board: &[Vec<u8>], mut on_hour: impl FnMut(u32)) -> u32 {
    let mut board = board.to_vec();
    let mut hour = 0;
    while board.iter().any(|row| row.contains(&1)) {
        hour += 1;
        on_hour(hour);
        let later = melt(&board);
        assert!(later != board, "the border is empty, so some corner of the cheese melts");
        board = later;
    }
    hour
}

/// The board an hour later: all cheese with two or more sides on outside air has melted.
pub fn melt(board: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let mut air = unmarked(board);
    search(board, (0, 0), |cell| cell == 0, &mut air);

    let mut later = board.to_vec();
    cells(board).filter(|&(r, c)| board[r][c] == 1).for_each(|(r, c)| {
        if neighbours(board, (r, c)).filter(|&(r, c)| air[r][c]).count() >= 2 {
            later[r][c] = 0;
        }
    });
    later
}
