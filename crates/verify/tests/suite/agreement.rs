//! The oracle and every solver, on every back end, give the same typed answer.

use std::cell::RefCell;

use meltgrid_verify::grid::Size;
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::strategies::{grids, shrinking};
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{EVERYONE, Rules, agreed, agreement, drawn, for_all, scarred, sizes};

for_every_puzzle!(on_samples, on_small_grids, on_scarred_grids, around_tile_and_word_boundaries);

fn on_samples<P: Puzzle>() {
    for case in Case::<P>::samples() {
        let path = format!("samples/{}/{}.out", P::NAME, case.name());
        let answer = P::printed(agreed::<P>(EVERYONE, &case.grid()));
        assert_eq!(format!("{answer}\n"), std::fs::read_to_string(path).unwrap());
    }
}

fn on_small_grids<P: Puzzle>() {
    for_all(4000, grids::<P>(1..=20), |grid| agreement::<P>(EVERYONE, &grid).map(drop));
}

fn on_scarred_grids<P: Rules>() {
    let grids = scarred::<P>(sizes(1..=50_usize));
    for_all(2000, grids, |grid| agreement::<P>(EVERYONE, &grid).map(drop));
}

/// Tiles are 16 cells a side and words 64 cells long. The border moves a shape's edge by one.
fn around_tile_and_word_boundaries<P: Rules>() {
    let sides = || (16..=144).step_by(16).flat_map(|boundary| boundary - 1..=boundary + 2);
    let (side, other) = (Vec::from_iter(sides()), Vec::from_iter(sides().take(16).chain(1..8)));
    let size = (select(side), select(other), any::<bool>()).prop_map(|(side, other, upright)| {
        if upright { Size::new(side, other) } else { Size::new(other, side) }
    });
    for_all(864, scarred::<P>(size), |grid| agreement::<P>(EVERYONE, &grid).map(drop));
}

/// Noise alone nearly always answers 0 or 1, and would prove little. `claim` says more of the answers.
fn with_answers_of_every_magnitude<P: Puzzle>(
    cases: u32,
    grids: impl Strategy<Value = P::Grid>,
    claim: impl Fn(&[P::Answer]) -> bool,
) {
    let answers = RefCell::new(Vec::new());
    let record = |answer| answers.borrow_mut().push(answer);
    if for_all(cases, grids, |grid| agreement::<P>(EVERYONE, &grid).map(record)) {
        let answers = answers.take();
        for range in [0..=0, 1..=1, 2..=9, 10..=99, 100..=999] {
            let count =
                answers.iter().filter(|&&answer| range.contains(&P::printed(answer))).count();
            assert!(count >= 5, "only {count} answers in {range:?}");
        }
        assert!(claim(&answers));
    }
}

#[test]
fn on_medium_lakes() {
    with_answers_of_every_magnitude::<Swans>(500, drawn::<Swans>(sizes(20..=260_usize)), |_| true);
}

#[test]
fn on_medium_icebergs_with_both_fates() {
    let icebergs = drawn::<Icebergs>(sizes(20..=120_usize));
    with_answers_of_every_magnitude::<Icebergs>(400, icebergs, |fates| {
        fates.iter().any(|fate| matches!(fate, Fate::MeltsAway(100..)))
            && fates.iter().any(|fate| matches!(fate, Fate::Splits(100..)))
    });
}

#[test]
fn on_medium_cheeses() {
    let cheeses = prop_oneof![
        drawn::<Cheeses>(sizes(20..=200_usize)),
        scarred::<Cheeses>(sizes(3..=4_usize))
    ];
    with_answers_of_every_magnitude::<Cheeses>(600, shrinking::<Cheeses, _>(cheeses), |_| true);
}
