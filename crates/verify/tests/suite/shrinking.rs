//! The shrinker keeps candidates valid, spends few calls, and copes with faults that need size.

use std::collections::HashSet;

use meltgrid_verify::grid::{Grid, Size};
use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};

use crate::support::{grids_of, random_grids, shrink, shrinker};

for_every_puzzle!(candidates_are_valid_and_new, stopping_early_leaves_the_last_failure);

/// The result, and the calls that it took.
fn shrunk<P: Puzzle>(grid: P::Grid, fails: impl Fn(&P::Grid) -> bool) -> (P::Grid, usize) {
    assert!(fails(&grid));
    let mut offered = HashSet::new();
    let smallest = shrink::<P>(grid, |candidate| {
        assert_eq!(candidate.check_judge(), Ok(()));
        assert!(offered.insert(candidate.to_string()), "offered twice:\n{candidate}");
        fails(candidate)
    });
    assert!(fails(&smallest));
    (smallest, offered.len())
}

fn full<P: Puzzle>(family: &str) -> P::Grid {
    let family = P::family(family).unwrap();
    family.generate(family.full_size, 1).unwrap()
}

fn candidates_are_valid_and_new<P: Puzzle>() {
    for grid in random_grids::<P>(2, 40).take(200) {
        let steps = P::steps(P::solve(&grid)).min(3);
        let (smallest, calls) = shrunk::<P>(grid, |grid| P::steps(P::solve(grid)) >= steps);
        assert!(smallest.size().area() <= 64 && calls <= 300, "{calls} calls for\n{smallest}");
    }
}

fn stopping_early_leaves_the_last_failure<P: Puzzle>() {
    let mut shrinker = shrinker::<P>(full::<P>("solid"));
    let failed = shrinker.candidate().unwrap().clone();
    shrinker.keep();
    assert_ne!(shrinker.candidate(), Some(&failed));
    assert_eq!(shrinker.best(), &failed);
}

#[test]
fn a_day_counter_of_8_bits() {
    let (lake, calls) = shrunk::<Swans>(full::<Swans>("solid"), |lake| Swans::solve(lake) > 255);
    assert_eq!(lake.size().area(), 513, "{}", lake.size());
    assert!(calls < 2000, "{calls} calls");
}

#[test]
fn an_array_of_1000_rows() {
    let (lake, calls) = shrunk::<Swans>(full::<Swans>("noise"), |lake| lake.size().rows > 1000);
    assert_eq!(lake.size(), Size::new(1001, 1));
    assert!(calls < 150, "{calls} calls");
}

#[test]
fn a_cap_of_200_years() {
    let (iceberg, calls) = shrunk::<Icebergs>(full::<Icebergs>("late-split"), |iceberg| {
        Icebergs::solve(iceberg).printed() > 200
    });
    assert!(
        iceberg.size().area() <= 102 * 102 / 3 && calls < 1000,
        "{} after {calls} calls",
        iceberg.size()
    );
}

#[test]
fn grids_outside_the_judges_constraints_shrink_too() {
    let pieces = "0 0 0 0 0 0\n0 9 9 0 7 0\n0 9 0 0 7 0\n0 0 0 0 0 0".parse().unwrap();
    let smallest = shrink::<Icebergs>(pieces, |iceberg| {
        Icebergs::remark(Icebergs::solve(iceberg)).is_some_and(|remark| remark.contains("pieces"))
    });
    assert_eq!(smallest.to_string(), "3 5\n0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n");
}

#[test]
fn padding_never_makes_a_grid_larger() {
    let crumb = grids_of::<Cheeses>(Cheeses::task().edge_cases(1)).next().unwrap();
    assert_eq!(shrink::<Cheeses>(crumb, |_| true).size(), Size::new(5, 5));
}
