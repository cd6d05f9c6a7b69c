//! The oracle and every solver, on every back end, give the same typed answer.

use std::cell::RefCell;

use meltgrid_verify::grid::Size;
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{EVERYONE, Rules, agreed, drawn, for_all, scarred, sizes};

for_every_puzzle!(on_samples, on_small_grids, on_scarred_grids, around_tile_and_word_boundaries);

/// The answers that were agreed on.
fn answers<P: Puzzle>(cases: u32, grids: impl Strategy<Value = P::Grid>) -> Vec<P::Answer> {
    let answers = RefCell::new(Vec::new());
    for_all(cases, grids, |grid| answers.borrow_mut().push(agreed::<P>(EVERYONE, &grid)));
    answers.take()
}

fn on_samples<P: Puzzle>() {
    for case in Case::<P>::samples() {
        let path = format!("samples/{}/{}.out", P::NAME, case.name());
        let answer = P::printed(agreed::<P>(EVERYONE, &case.grid()));
        assert_eq!(format!("{answer}\n"), std::fs::read_to_string(path).unwrap());
    }
}

fn on_small_grids<P: Puzzle>() {
    answers::<P>(4000, drawn::<P>(sizes(1..=20_usize)));
}

fn on_scarred_grids<P: Rules>() {
    answers::<P>(2000, scarred::<P>(sizes(1..=50_usize)));
}

/// Tiles are 16 cells a side and words 64 cells long. The border moves a shape's edge by one.
fn around_tile_and_word_boundaries<P: Rules>() {
    let sides = || (16..=144).step_by(16).flat_map(|boundary| boundary - 1..=boundary + 2);
    for side in sides() {
        let other = select(Vec::from_iter(sides().take(16).chain(1..8)));
        let size = (other, any::<bool>()).prop_map(move |(other, upright)| {
            if upright { Size::new(side, other) } else { Size::new(other, side) }
        });
        answers::<P>(24, scarred::<P>(size));
    }
}

/// Noise alone nearly always answers 0 or 1, and would prove little.
#[track_caller]
fn assert_every_magnitude(answers: &[u32]) {
    for range in [0..=0, 1..=1, 2..=9, 10..=99, 100..=999] {
        let count = answers.iter().filter(|&answer| range.contains(answer)).count();
        assert!(count >= 5, "only {count} answers in {range:?}");
    }
}

#[test]
fn on_medium_lakes_with_answers_of_every_magnitude() {
    assert_every_magnitude(&answers::<Swans>(500, drawn::<Swans>(sizes(20..=260_usize))));
}

#[test]
fn on_medium_icebergs_with_both_fates_and_answers_of_every_magnitude() {
    let fates = answers::<Icebergs>(400, drawn::<Icebergs>(sizes(20..=120_usize)));
    assert_every_magnitude(&Vec::from_iter(fates.iter().map(|fate| fate.printed())));
    assert!(fates.iter().any(|fate| matches!(fate, Fate::MeltsAway(100..))));
    assert!(fates.iter().any(|fate| matches!(fate, Fate::Splits(100..))));
}

#[test]
fn on_medium_cheeses_with_answers_of_every_magnitude() {
    let grids = prop_oneof![
        drawn::<Cheeses>(sizes(20..=200_usize)),
        scarred::<Cheeses>(sizes(3..=4_usize))
    ];
    assert_every_magnitude(&answers::<Cheeses>(600, grids));
}
