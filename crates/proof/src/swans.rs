//! Swan Lake (Baekjoon 3197). Cells are `.` water, `X` ice and `L` a swan.

use crate::{Refusal, Table};

/// Checks that `answer` is the first day on which water joins the swans. `days` holds the day on
/// which each cell melts.
///
/// **The rule.** Water has day 0. Ice has 1 more than the least day beside it.
///
/// **Only the true days obey it.** The cells with day 0 are exactly the water. Suppose that the
/// cells with a day up to `d` are exactly the water of day `d`. By the rule, other ice has day
/// `d + 1` just when one of those lies beside it, which is just when it melts on that day.
///
/// **The answer.** Water never freezes, so swans that are joined stay joined. It is enough that
/// they are joined on the answer's day, and were not on the day before.
pub fn check(lake: Table, days: &[u32], answer: u32) -> Result<(), Refusal> {
    let swans: Vec<usize> = lake.all().filter(|&cell| lake.cells[cell] == b'L').collect();
    if swans.len() != 2 || !lake.cells.iter().all(|cell| b".XL".contains(cell)) {
        return Err(Refusal::Input);
    }
    lake.check_length(days)?;
    lake.check_each(|cell| {
        if lake.cells[cell] == b'X' {
            let least_beside = lake.sides(cell).map(|side| days[side]).min();
            days[cell] > 0 && least_beside == Some(days[cell] - 1)
        } else {
            days[cell] == 0
        }
    })?;

    let joined_on = |day: u32| {
        let mut reached = lake.unmarked();
        lake.search(swans[0], |cell| days[cell] <= day, &mut reached);
        reached[swans[1]]
    };
    if !joined_on(answer) {
        return Err(Refusal::NotSo);
    }
    if answer > 0 && joined_on(answer - 1) {
        return Err(Refusal::TooLate);
    }
    Ok(())
}
