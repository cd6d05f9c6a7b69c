//! The oracle and every solver, on every back end, give the same typed answer.

use std::cell::RefCell;

use meltgrid_verify::grid::{Iceberg, Size};
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::strategies::{grids, shrinking};
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::task::{Answer, Input};
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{EVERYONE, Rules, agreed, agreement, drawn, for_all, scarred, sizes};

for_every_puzzle!(on_samples, on_small_grids, on_scarred_grids, around_tile_and_word_boundaries);

fn on_samples<P: Puzzle>() {
    for case in P::task().samples().into_iter().map(Case::<P>::from) {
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

fn iceberg(text: &str) -> Input {
    text.parse::<Iceberg>().unwrap().into()
}

fn answer_on(text: &str) -> Answer {
    Icebergs::task().prove(&iceberg(text)).unwrap().unwrap()
}

const GONE_IN_A_YEAR: &str = "0 0 0\n0 1 0\n0 0 0";
const GONE_IN_TWO: &str = "0 0 0\n0 5 0\n0 0 0";

#[test]
fn answers_that_print_alike_but_differ_are_a_disagreement() {
    let mut comparison =
        Lineup::ALL.compare(Icebergs::task(), &iceberg(GONE_IN_A_YEAR), &mut |_| ());
    assert_eq!(comparison.agreed().unwrap().output, "0");
    assert_eq!(answer_on(GONE_IN_TWO).output, "0");

    comparison.runs.truncate(3);
    comparison.runs[1].answer = Ok(answer_on(GONE_IN_TWO));
    assert_eq!(comparison.agreed(), None);
    comparison.runs[2].answer = Err("year 7".into());
    assert_eq!(
        comparison.to_string(),
        "3 3\n0 0 0\n0 1 0\n0 0 0\n\n\
         oracle: 0 (melts away in year 1)\n\
         plain-frontier: 0 (melts away in year 2)\n\
         plain-union-find: failed: year 7\n\
         proof: 0 (melts away in year 1)\n"
    );
}

#[test]
fn solvers_that_agree_on_an_unproven_answer_do_not_pass() {
    let mut comparison =
        Lineup::FAST.compare(Icebergs::task(), &iceberg(GONE_IN_A_YEAR), &mut |_| ());
    assert_eq!(comparison.agreed(), Some(&answer_on(GONE_IN_A_YEAR)));

    comparison.proof.as_mut().unwrap().answer = Ok(answer_on(GONE_IN_TWO));
    assert_eq!(comparison.agreed(), None);
    comparison.proof.as_mut().unwrap().answer = Err("no".into());
    assert_eq!(comparison.agreed(), None);
    assert!(comparison.to_string().ends_with("proof: failed: no\n"));
}
