//! The published strategies, under proptest's default settings.

use std::cell::RefCell;
use std::fmt::Debug;

use meltgrid_verify::grid::{Grid, Size};
use meltgrid_verify::strategies::{family, grids};
use meltgrid_verify::{Icebergs, Puzzle, Swans};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use crate::support::{for_all, shows_on};

for_every_puzzle!(every_mistake_ends_on_a_tiny_grid, sides_stay_in_range_while_shrinking);

fn runner(seed: u64, max_shrink_iters: u32) -> TestRunner {
    TestRunner::new(Config {
        cases: 256,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters,
        ..Config::default()
    })
}

/// proptest's word for its default budget, which is four calls for each case.
const DEFAULT_BUDGET: u32 = u32::MAX;

fn outcome<T: Debug>(
    mut runner: TestRunner,
    values: impl Strategy<Value = T>,
    fails: impl Fn(&T) -> bool,
) -> TestError<T> {
    let property = |value| if fails(&value) { Err(TestCaseError::fail("fails")) } else { Ok(()) };
    runner.run(&values, property).unwrap_err()
}

fn minimal<T: Debug>(
    runner: TestRunner,
    values: impl Strategy<Value = T>,
    fails: impl Fn(&T) -> bool,
) -> T {
    let TestError::Fail(_, value) = outcome(runner, values, &fails) else { panic!("aborted") };
    assert!(fails(&value));
    value
}

fn every_mistake_ends_on_a_tiny_grid<P: Puzzle>() {
    for (seed, mistake) in (0..).zip(P::MISTAKES) {
        let grid = minimal(runner(seed, DEFAULT_BUDGET), grids::<P>(1..=40), |grid| {
            shows_on::<P>(mistake, grid)
        });
        let bound = if P::NAME == Swans::NAME { 8 } else { 36 };
        assert!(grid.size().area() <= bound, "{}:\n{grid}", mistake.name);
    }
}

fn sides_stay_in_range_while_shrinking<P: Puzzle>() {
    for seed in 0..20 {
        let offered = RefCell::new(Vec::new());
        let grid = minimal(runner(seed, DEFAULT_BUDGET), grids::<P>(9..=30), |grid| {
            offered.borrow_mut().push(grid.clone());
            true
        });
        assert_eq!(grid.size(), Size::new(9, 9));
        for grid in offered.take() {
            let Size { rows, cols } = grid.size();
            assert!((9..=30).contains(&rows) && (9..=30).contains(&cols), "{grid}");
            assert_eq!(grid.check_judge(), Ok(()));
        }
    }
}

#[test]
fn a_cap_on_the_days_ends_on_a_single_line() {
    for seed in 0..10 {
        let lake = minimal(runner(seed, DEFAULT_BUDGET), grids::<Swans>(1..=300), |lake| {
            Swans::solve(lake) > 3
        });
        assert_eq!(lake.size().area(), 9, "{lake}");
    }
}

#[test]
#[ignore = "slow: run by `make test-all`"]
fn a_fault_in_a_band_of_sizes_ends_at_the_edge_of_the_band() {
    let in_band = |size: Size| [size.rows, size.cols].iter().all(|side| (300..1400).contains(side));
    let lake =
        minimal(runner(1, DEFAULT_BUDGET), grids::<Swans>(1..=1500), |lake| in_band(lake.size()));
    assert_eq!(lake.size(), Size::new(300, 300));
}

#[test]
fn any_budget_ends_on_the_last_failure() {
    for budget in 1..12 {
        let last = RefCell::new(None);
        let lake = minimal(runner(1, budget), family::<Swans>("solid", 50..=200), |lake| {
            let fails = Swans::solve(lake) > 70;
            last.replace_with(|last| if fails { Some(lake.clone()) } else { last.take() });
            fails
        });
        assert_eq!(Some(lake), last.take());
    }
}

#[test]
fn the_other_values_of_a_tuple_shrink_too() {
    let values = (grids::<Swans>(1..=30), 0..1000_u32);
    let (lake, number) = minimal(runner(1, DEFAULT_BUDGET), values, |(lake, number)| {
        Swans::solve(lake) > 0 && *number > 6
    });
    assert_eq!((lake.size().area(), number), (3, 7));
}

#[test]
fn one_family_is_drawn_alone() {
    for_all(50, family::<Swans>("diagonal", 1..=50), |lake| {
        prop_assert_eq!(Swans::solve(&lake), 1);
        Ok(())
    });
}

#[test]
fn what_cannot_be_drawn_is_said() {
    let reason = |strategy| outcome(runner(1, 0), strategy, |_| false).to_string();
    assert!(reason(family::<Icebergs>("tall", 1..=9)).contains("iceberg has no family `tall`"));
    assert!(
        reason(grids::<Icebergs>(0..=2)).contains("no such grid of iceberg has sides in 0..=2")
    );
}
