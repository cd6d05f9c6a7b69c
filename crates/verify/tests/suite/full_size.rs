//! Agreement at 1500×1500 and beyond.

use meltgrid_verify::grid::{MAX_SIDE, Size};
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::strategies::{family, grids, shrinking};
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};
use proptest::prelude::*;

use crate::support::{EVERYONE, FAST, Rules, agreed, agreement, for_all};

const FULL: Size = Size::new(1500, 1500);

for_every_puzzle!(
    #[ignore = "slow: run by `make test-sizes`"]
    random_grids_with_the_oracle,
    #[ignore = "slow: run by `make test-sizes`"]
    every_family_with_a_proof,
    the_longest_sides,
);

fn solid<P: Puzzle>(lineup: Lineup, size: Size) -> P::Answer {
    agreed::<P>(lineup, &P::family("solid").unwrap().generate(size, 0).unwrap())
}

/// The oracle's time grows with the answer, so grids are drawn until the proof of one shows a
/// number of steps that is in range.
fn random_grids_with_the_oracle<P: Rules>() {
    let (any, one) = (grids::<P>(1500..=1500), family::<P>(P::LASTS_A_WHILE, 1500..=1500));
    for (cases, grids, steps) in [(7, any, 0..20), (3, one, 20..250)] {
        let suits =
            |grid: &P::Grid| P::prove(grid).map_or(true, |end| steps.contains(&P::steps(end)));
        let grids = shrinking::<P, _>(grids.prop_filter("steps", suits));
        for_all(cases, grids, |grid| agreement::<P>(EVERYONE, &grid).map(drop));
    }
}

fn every_family_with_a_proof<P: Puzzle>() {
    for kind in P::FAMILIES.iter().filter(|kind| kind.nearest_size(FULL) == FULL) {
        let grids = shrinking::<P, _>(family::<P>(kind.name, 1500..=1500));
        for_all(1, grids, |grid| agreement::<P>(FAST, &grid).map(drop));
    }
}

fn the_longest_sides<P: Puzzle>() {
    for family in P::FAMILIES {
        for size in [Size::new(7, MAX_SIDE), Size::new(MAX_SIDE, 7)] {
            agreed::<P>(FAST, &Case::<P>::drawn(family, size, 1).grid());
        }
    }
}

#[test]
#[ignore = "slow: run by `make test-sizes`"]
fn the_lake_of_1499_days_with_the_oracle() {
    assert_eq!(solid::<Swans>(EVERYONE, FULL), 1499);
}

#[test]
fn the_longest_lived_icebergs() {
    assert_eq!(solid::<Icebergs>(EVERYONE, Size::new(102, 102)), Fate::MeltsAway(485));
    assert_eq!(solid::<Icebergs>(FAST, FULL), Fate::MeltsAway(7475));
}

#[test]
fn the_longest_lived_cheese() {
    assert_eq!(solid::<Cheeses>(FAST, FULL), 1497);
}

#[test]
#[ignore = "minutes: run by `make test-deep`"]
fn deep_the_iceberg_of_7475_years_with_the_oracle() {
    assert_eq!(solid::<Icebergs>(EVERYONE, FULL), Fate::MeltsAway(7475));
}

/// A solid square of side n lasts 5n − 15 years, which here is more than 16 bits hold.
#[test]
#[ignore = "6 GB of memory: run by `make test-deep`"]
fn deep_the_largest_grids() {
    let (lineup, largest) = (Lineup::FAST, Size::new(MAX_SIDE, MAX_SIDE));
    assert_eq!(solid::<Swans>(lineup, largest), 16_383);
    assert_eq!(solid::<Icebergs>(lineup, largest), Fate::MeltsAway(81_895));
    assert_eq!(solid::<Cheeses>(lineup, largest), 16_381);
}
