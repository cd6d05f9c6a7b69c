//! Tries every three cells, with the laboratory as the bits of one number, eight to a row. A shift by 1
//! moves the whole virus a column, and a shift by 8 a row. Time: O(cells⁴) operations on that number.

use meltgrid_verify::described::Board;

use crate::search::{cells, find};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

pub fn solve(board: &Board) -> String {
    let lab = cells::<u8>(board);
    let bits = |value: u8| {
        Vec::from_iter(find(&lab, value).into_iter().map(|(row, col)| 1_u64 << (8 * row + col)))
    };
    let (empty, virus) = (bits(0), bits(2).iter().sum());
    let (all_empty, mut most) = (empty.iter().sum::<u64>(), 0);
    for third in 0..empty.len() {
        for second in 0..third {
            for first in 0..second {
                most = most.max(safe_cells(
                    all_empty - empty[first] - empty[second] - empty[third],
                    virus,
                ));
            }
        }
    }
    most.to_string()
}

fn safe_cells(mut safe: u64, mut front: u64) -> u32 {
    while front != 0 {
        // The masks keep a shift from carrying the end of one row into the next.
        front = safe
            & (front << 8
                | front >> 8
                | (front & !LAST_COLUMN) << 1
                | (front & !FIRST_COLUMN) >> 1);
        safe -= front;
    }
    safe.count_ones()
}
