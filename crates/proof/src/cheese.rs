//! Cheese (Baekjoon 2638). Cells are 1 cheese and 0 empty, and the border is empty.

use crate::{Refusal, Table};

/// Checks that no cheese is left after `answer` hours, and not before. `hours` holds the hour in
/// which each cell melts, and 0 for empty cells.
///
/// **The rule.** Each cell is outside air from some hour on. For cheese that is its own hour. For a
/// region of empty cells it is 0 if the region holds the border, and otherwise the least hour of
/// the cheese around it. Cheese has 1 more than the second least of those hours beside it.
///
/// **Only the true hours obey it.** No cheese has hour 0, so the air of hour 0 is the border's
/// region. Suppose that the air is true up to hour `h`. By the rule, other cheese has hour `h + 1`
/// just when two of its sides are such air, which is just when it melts. Melted cheese touches the
/// outside, so it opens exactly the regions beside it, and the air is true up to `h + 1`.
///
/// **The answer** is then the greatest hour.
pub fn check(board: Table, hours: &[u32], answer: u32) -> Result<(), Refusal> {
    let is_border = |cell: usize| board.sides(cell).count() < 4;
    if board.all().any(|cell| board.cells[cell] > u8::from(!is_border(cell))) {
        return Err(Refusal::Input);
    }
    board.check_length(hours)?;
    let air_from = air_hours(board, hours);
    board.check_each(|cell| {
        if board.cells[cell] == 0 {
            return hours[cell] == 0;
        }
        // The second least hour beside it is `h - 1` when fewer than two lie below that, and two
        // or more lie below `h`.
        let aired_before =
            |hour: u32| board.sides(cell).filter(|&side| air_from[side] < hour).count();
        aired_before(hours[cell]) >= 2 && aired_before(hours[cell] - 1) < 2
    })?;

    if hours.iter().any(|&hour| hour > answer) {
        return Err(Refusal::NotSo);
    }
    if hours.contains(&answer) { Ok(()) } else { Err(Refusal::TooLate) }
}

/// The hour from which each cell is outside air.
fn air_hours(board: Table, hours: &[u32]) -> Vec<u32> {
    let is_empty = |cell: usize| board.cells[cell] == 0;
    let (mut air_from, mut seen) = (hours.to_vec(), board.unmarked());
    for start in board.all() {
        if is_empty(start) && !seen[start] {
            let region = board.search(start, is_empty, &mut seen);
            let around = region.iter().flat_map(|&cell| board.sides(cell));
            let opening = around.filter(|&side| !is_empty(side)).map(|side| hours[side]).min();
            // The first cell is a corner, so its region is the border's.
            let hour = if start == 0 { 0 } else { opening.unwrap_or(0) };
            region.iter().for_each(|&cell| air_from[cell] = hour);
        }
    }
    air_from
}
