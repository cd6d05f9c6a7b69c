//! Swan Lake (Baekjoon 3197). Cells are `.` water, `X` ice and `L` a swan.

use crate::{Cell, cells, neighbours, search, unmarked};

/// The first day on which water joins the two swans. `on_day` hears of each day as it begins.
///
/// # Panics
///
/// If the lake does not hold exactly two swans.
pub fn solve(lake: &[Vec<u8>], mut on_day: impl FnMut(u32)) -> u32 {
    let swans: Vec<Cell> = cells(lake).filter(|&(r, c)| lake[r][c] == b'L').collect();
    assert_eq!(swans.len(), 2, "a lake holds exactly two swans");

    let mut lake = lake.to_vec();
    let mut day = 0;
    while !water_joins(&lake, swans[0], swans[1]) {
        day += 1;
        on_day(day);
        lake = melt(&lake);
    }
    day
}

/// The lake a day later: all ice beside water has melted.
pub fn melt(lake: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let mut tomorrow = lake.to_vec();
    cells(lake).for_each(|(r, c)| {
        if lake[r][c] == b'X' && neighbours(lake, (r, c)).any(|(r, c)| is_water(lake[r][c])) {
            tomorrow[r][c] = b'.';
        }
    });
    tomorrow
}

fn water_joins(lake: &[Vec<u8>], from: Cell, to: Cell) -> bool {
    let mut seen = unmarked(lake);
    search(lake, from, is_water, &mut seen);
    seen[to.0][to.1]
}

fn is_water(cell: u8) -> bool {
    cell == b'.' || cell == b'L'
}
