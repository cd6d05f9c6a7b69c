//! Laws that hold whatever the answer is, so they need no oracle to say it.

use meltgrid_verify::grid::{Cells, Grid, Lake, Size};
use meltgrid_verify::{Icebergs, Puzzle, Swans};
use proptest::prelude::*;

use crate::support::{FAST, Rules, agreement, for_all, scarred, sizes};

for_every_puzzle!(
    the_eight_symmetries_keep_the_answer,
    one_step_takes_the_answer_down_by_one,
    melt_times_match_the_oracles_steps,
);

fn grids<P: Rules>() -> impl Strategy<Value = P::Grid> {
    scarred::<P>(sizes(1..=70_usize))
}

fn answer<P: Puzzle>(cells: &Cells) -> Result<P::Answer, TestCaseError> {
    agreement::<P>(FAST, &P::Grid::from_cells(cells).unwrap())
}

fn the_eight_symmetries_keep_the_answer<P: Rules>() {
    let flipped = |cells: &Cells| {
        Cells::from_fn(cells.size(), |(row, col)| cells[(cells.size().rows - 1 - row, col)])
    };
    for_all(200, grids::<P>(), |grid| {
        // Two reflections in turn visit all eight.
        let mut cells = grid.to_cells();
        for turn in 0..8 {
            cells = if turn % 2 == 0 { cells.transposed() } else { flipped(&cells) };
            prop_assert_eq!(answer::<P>(&cells)?, P::solve(&grid), "turn {}", turn);
        }
        Ok(())
    });
}

fn one_step_takes_the_answer_down_by_one<P: Rules>() {
    for_all(500, grids::<P>(), |grid| {
        let (now, later) = (P::solve(&grid), answer::<P>(&P::step(&grid.to_cells()))?);
        let expected = (P::steps(now).wrapping_sub(1), P::printed(now).saturating_sub(1));
        prop_assert!(P::steps(now) == 0 || (P::steps(later), P::printed(later)) == expected);
        Ok(())
    });
}

/// Pictures are drawn from these times.
fn melt_times_match_the_oracles_steps<P: Rules>() {
    for_all(200, grids::<P>(), |grid| {
        let (times, mut cells) = (P::melt_times(&grid), grid.to_cells());
        for step in 0..=*times.values().iter().max().unwrap() {
            prop_assert!(cells.map(P::is_solid) == times.map(|time| time > step), "step {step}");
            cells = P::step(&cells);
        }
        Ok(())
    });
}

#[test]
fn more_water_never_delays_the_swans() {
    for_all(1000, (grids::<Swans>(), 2..200_usize), |(lake, pitch)| {
        let cells = lake.to_cells();
        let wetter = Cells::from_fn(lake.size(), |(row, col)| match cells[(row, col)] {
            Lake::ICE if (row * 31 + col * 17) % pitch == 1 => Lake::WATER,
            value => value,
        });
        prop_assert!(answer::<Swans>(&wetter)? <= Swans::solve(&lake));
        Ok(())
    });
}

#[test]
fn a_wider_sea_changes_no_icebergs_answer() {
    let margins = [0..70_usize, 0..70, 0..3, 0..3];
    for_all(500, (grids::<Icebergs>(), margins), |(iceberg, [top, left, bottom, right])| {
        let size = iceberg.size();
        let mut wider =
            Cells::filled(Size::new(top + size.rows + bottom, left + size.cols + right), 0);
        for (row, col) in size.positions() {
            wider[(top + row, left + col)] = iceberg.heights()[(row, col)];
        }
        prop_assert_eq!(answer::<Icebergs>(&wider)?, Icebergs::solve(&iceberg));
        Ok(())
    });
}
