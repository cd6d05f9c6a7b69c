//! The claim: the naive oracle, the frontier solvers, the union-find solvers and the bit-parallel one
//! agree, on lakes and icebergs with sides from 1 to 1500. Every grid that is drawn is used.
//! Each run outside CI draws fresh ones. `make faults` shows what this file alone catches.

use meltgrid_verify::{Icebergs, Puzzle, Swans, grid::Grid, strategies::family};
use proptest::{prelude::*, test_runner::RngSeed};
use std::{cell::Cell, ops::RangeInclusive};

/// The oracle searches every cell in every step. Past this many cells × steps, a checked proof stands in.
const AFFORDABLE: usize = 2_000_000;
const AT_ANY_COST: usize = usize::MAX;

#[test]
fn on_lakes() {
    assert!(holds::<Swans>("solid", 257..=300, 2, AT_ANY_COST) > 255);
    assert!(holds::<Swans>("pinholes", 1500..=1500, 1, AT_ANY_COST) > 0);
    holds::<Swans>("solid", 1100..=1500, 8, AFFORDABLE);
    holds::<Swans>("noise", 1..=200, 2000, AFFORDABLE);
    holds_for_every_family::<Swans>();
}

#[test]
fn on_icebergs() {
    assert!(holds::<Icebergs>("late-split", 64..=130, 10, AT_ANY_COST) > 255);
    assert!(holds::<Icebergs>("rough", 1500..=1500, 1, AT_ANY_COST) > 0);
    holds::<Icebergs>("dumbbell", 700..=1500, 4, AFFORDABLE);
    holds_for_every_family::<Icebergs>();
}

fn holds_for_every_family<P: Puzzle>() {
    for (sides, cases) in [(1..=130, 120), (1..=400, 30), (1..=1500, 10), (1500..=1500, 1)] {
        for kind in P::FAMILIES.iter().filter(|kind| *sides.start() == 1 || !kind.is_a_line()) {
            holds::<P>(kind.name, sides.clone(), cases, AFFORDABLE);
        }
    }
}

/// Tries the claim on some grids of one family, and returns the most steps that the oracle took.
fn holds<P: Puzzle>(name: &str, sides: RangeInclusive<usize>, cases: u32, work: usize) -> u32 {
    let mut config = ProptestConfig { cases, max_shrink_time: 30_000, ..Default::default() };
    config.max_shrink_iters = 5000;
    if std::env::var_os("CI").is_some() {
        config.rng_seed = RngSeed::Fixed(name.bytes().map(u64::from).sum());
    }
    let steps = Cell::new(0);
    proptest!(config, |(grid in family::<P>(name, sides))| {
        let proven = P::prove(&grid)?;
        for solver in P::SOLVERS {
            prop_assert_eq!(solver.solve(&grid), proven, "{} disagrees", solver.name());
        }
        if grid.size().area() * P::steps(proven) as usize <= work {
            prop_assert_eq!(P::oracle(&grid, &mut |step| steps.set(step.max(steps.get()))), proven);
        }
    });
    steps.get()
}
