//! Iceberg (Baekjoon 2573). Cells are heights, and 0 is sea.

use crate::{cells, neighbours, search, unmarked};

/// How an iceberg ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// This is the first year with two or more pieces.
    Splits(u32),
    /// This is the first year with no ice, and no year had two pieces.
    MeltsAway(u32),
}

/// Melts the iceberg until it splits or is gone. `on_year` hears of each year as it begins.
///
/// # Panics
///
/// If there is no sea, so that nothing would ever melt.
pub fn solve(heights: &[Vec<u8>], mut on_year: impl FnMut(u32)) -> Fate {
    assert!(heights.iter().any(|row| row.contains(&0)), "an iceberg floats in the sea");

    let mut heights = heights.to_vec();
    let mut year = 0;
    loop {
        match count_pieces(&heights) {
            0 => return Fate::MeltsAway(year),
            1 => year += 1,
            _ => return Fate::Splits(year),
        }
        on_year(year);
        heights = melt(&heights);
    }
}

/// The heights a year later: each has dropped by its number of sea neighbours, down to 0.
pub fn melt(heights: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let mut next_year = heights.to_vec();
    cells(heights).filter(|&(r, c)| heights[r][c] > 0).for_each(|(r, c)| {
        let wet_sides = neighbours(heights, (r, c)).filter(|&(r, c)| heights[r][c] == 0).count();
        next_year[r][c] = heights[r][c].saturating_sub(wet_sides as u8);
    });
    next_year
}

fn count_pieces(heights: &[Vec<u8>]) -> usize {
    let mut seen = unmarked(heights);
    let mut pieces = 0;
    cells(heights).for_each(|(r, c)| {
        if heights[r][c] > 0 && !seen[r][c] {
            pieces += 1;
            search(heights, (r, c), |height| height > 0, &mut seen);
        }
    });
    pieces
}
