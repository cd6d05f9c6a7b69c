//! Iceberg (Baekjoon 2573). Cells are heights, and 0 is sea.

use crate::{Refusal, Table};

/// How an iceberg is said to end. There is no third way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// This is the first year with two or more pieces.
    Splits(u32),
    /// This is the first year with no ice, and no year had two pieces.
    MeltsAway(u32),
}

/// Checks an iceberg's fate. `years` holds the year in which each cell reaches 0, if melting goes
/// on past any split. `order` lists the numbers of the cells of ice, as described below; it is not
/// read for a fate in year 0.
///
/// **The rule.** Sea has year 0. A side that is sea from year `s` on takes 1 in each later year, so
/// by year `y` it has taken `y - s`, or nothing if `y ≤ s`. Ice has the first year by which its
/// sides together have taken its height.
///
/// **Only the true years obey it.** The cells with year 0 are exactly the sea. What a cell has lost
/// by year `y` depends only on the sides with a year below `y`. If those are all true, the rule
/// therefore gives year `y` to exactly the cells that melt in it.
///
/// **The answer.** The ice of year `y` is the cells with a year above `y`. One search shows that
/// it is in pieces, or gone, in the fate's year. But pieces can melt away and leave one again, so
/// every earlier year must be shown whole too, and a search for each would not be linear. That is
/// what `order` is for. It lists all the ice from the last to melt to the first, where all years
/// from the fate's on count as equal, and each cell but the first touches an earlier one. The ice
/// of any earlier year is then a start of that list, and every start of it is one piece.
pub fn check(heights: Table, years: &[u32], order: &[u32], fate: Fate) -> Result<(), Refusal> {
    heights.check_length(years)?;
    heights.check_each(|cell| {
        let (height, year) = (u64::from(heights.cells[cell]), years[cell]);
        let lost_by = |year: u32| -> u64 {
            heights.sides(cell).map(|side| u64::from(year.saturating_sub(years[side]))).sum()
        };
        lost_by(year) >= height && (year == 0 || lost_by(year - 1) < height)
    })?;

    let (Fate::Splits(end) | Fate::MeltsAway(end)) = fate;
    let is_left = |cell: usize| years[cell] > end;
    let left: Vec<usize> = heights.all().filter(|&cell| is_left(cell)).collect();
    let is_split = left.first().is_some_and(|&cell| {
        heights.search(cell, is_left, &mut heights.unmarked()).len() < left.len()
    });
    let holds = match fate {
        Fate::Splits(_) => is_split,
        Fate::MeltsAway(_) => left.is_empty(),
    };
    if !holds {
        return Err(Refusal::NotSo);
    }
    if end == 0 {
        return Ok(());
    }
    if years.iter().all(|&year| year < end) {
        return Err(Refusal::TooLate);
    }
    if shows_whole(heights, years, order, end) { Ok(()) } else { Err(Refusal::Order) }
}

/// Whether the order shows that the ice is never in pieces before the year `end`.
fn shows_whole(heights: Table, years: &[u32], order: &[u32], end: u32) -> bool {
    let mut listed = heights.unmarked();
    let mut previous_year = end;
    for (place, &cell) in order.iter().enumerate() {
        let cell = cell as usize;
        let is_new_ice = years.get(cell).is_some_and(|&year| year > 0) && !listed[cell];
        if !is_new_ice || years[cell].min(end) > previous_year {
            return false;
        }
        if place > 0 && !heights.sides(cell).any(|side| listed[side]) {
            return false;
        }
        listed[cell] = true;
        previous_year = years[cell];
    }
    order.len() == years.iter().filter(|&&year| year > 0).count()
}
