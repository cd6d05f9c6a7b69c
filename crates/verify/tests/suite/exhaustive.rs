//! Every tiny grid there is.

use meltgrid_verify::grid::{Cells, Size};
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::{Cheeses, Icebergs, Swans};
use rayon::prelude::*;

use crate::support::{Rules, agreed};

/// Compares the solvers on every grid of up to `most` cells over the values, and counts the grids.
fn all_up_to<P: Rules>(most: usize, values: &[u8]) -> usize {
    let sizes =
        (1..=most).flat_map(|rows| (1..=most / rows).map(move |cols| Size::new(rows, cols)));
    let of_size = |size: Size| {
        let fillings =
            (0..values.len().pow(size.area() as u32)).into_par_iter().map(|mut digits| {
                let cells = Cells::from_fn(size, |_| {
                    let value = values[digits % values.len()];
                    digits /= values.len();
                    value
                });
                let grids = P::completions(&cells);
                grids.iter().for_each(|grid| _ = agreed::<P>(Lineup::ALL, grid));
                grids.len()
            });
        fillings.sum::<usize>()
    };
    sizes.map(of_size).sum()
}

#[test]
fn lakes_of_up_to_12_cells() {
    assert_eq!(all_up_to::<Swans>(12, &[0, 1]), 531_446);
}

#[test]
fn small_icebergs() {
    assert_eq!(all_up_to::<Icebergs>(4, &Vec::from_iter(0..=10)), 46_838);
    assert_eq!(all_up_to::<Icebergs>(9, &[0, 2, 5]), 93_387);
    assert_eq!(all_up_to::<Icebergs>(12, &[0, 3]), 35_978);
}

#[test]
fn cheeses_of_up_to_16_cells() {
    assert_eq!(all_up_to::<Cheeses>(16, &[0, 1]), 576_650);
}

#[test]
#[ignore = "minutes: run by `make test-deep`"]
fn deep_lakes_of_up_to_16_cells() {
    assert_eq!(all_up_to::<Swans>(16, &[0, 1]), 15_612_918);
}

#[test]
#[ignore = "minutes: run by `make test-deep`"]
fn deep_more_icebergs() {
    assert_eq!(all_up_to::<Icebergs>(9, &[0, 1, 2, 4, 7]), 7_649_055);
    assert_eq!(all_up_to::<Icebergs>(12, &[0, 2, 5]), 3_872_523);
}
