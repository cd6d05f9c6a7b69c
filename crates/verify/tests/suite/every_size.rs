//! Agreement on grids whose sides are each anything from 1 to 1500.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use meltgrid_verify::Puzzle;
use meltgrid_verify::grid::{Grid, Size};
use meltgrid_verify::strategies::{Grids, grids};
use meltgrid_verify::task::agreement::Lineup;
use proptest::prelude::*;
use proptest::strategy::NewTree;
use proptest::test_runner::TestRunner;

use crate::support::{FAST, agreement, for_all};

for_every_puzzle!(
    #[ignore = "slow: run by `make test-sizes`"]
    with_a_proof_and_where_it_is_quick_the_oracle
);

const BANDS: [RangeInclusive<usize>; 5] = [1..=19, 20..=199, 200..=599, 600..=1099, 1100..=1500];

/// The most cells × steps that the oracle is given, which take it under a tenth of a second.
const ORACLE_WORK: usize = 8_000_000;

/// The proof says how many steps a grid lasts, so no solver has a say in what the oracle meets.
fn with_a_proof_and_where_it_is_quick_the_oracle<P: Puzzle>() {
    let families = RefCell::new(HashSet::new());
    let (proved, with_oracle) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
    let is_complete = for_all(450, Noting(grids::<P>(1..=1500), &families), |grid| {
        // The narrow back ends would take most of the time, so they run on one size in eight.
        let on_all = (grid.size().rows + grid.size().cols).is_multiple_of(8);
        let proven = agreement::<P>(if on_all { FAST } else { Lineup::FAST }, &grid)?;
        proved.borrow_mut().push(grid.size());
        if grid.size().area() * P::steps(proven) as usize <= ORACLE_WORK {
            prop_assert_eq!(P::oracle(&grid, &mut |_| ()), proven);
            with_oracle.borrow_mut().push(grid.size());
        }
        Ok(())
    });
    if !is_complete {
        return eprintln!("PROPTEST_CASES is too low to cover every size, so that is not asserted");
    }

    let is_large = |size: &&Size| size.rows.max(size.cols) > 260 && size.area() < 1500 * 1500;
    let [proved, with_oracle] = [proved, with_oracle].map(RefCell::into_inner);
    let large = [&proved, &with_oracle].map(|sizes| sizes.iter().filter(is_large).count());
    println!("with a side over 260: {} proved, {} with the oracle", large[0], large[1]);
    assert!(large[0] >= 300 && large[1] >= 60, "{large:?}");
    for (rows, cols) in BANDS.iter().flat_map(|rows| BANDS.iter().map(move |cols| (rows, cols))) {
        let is_there = |size: &Size| rows.contains(&size.rows) && cols.contains(&size.cols);
        assert!(proved.iter().any(is_there), "no grid of {rows:?} by {cols:?}");
    }
    for family in P::FAMILIES {
        assert!(families.borrow().contains(family.name), "no grid of {}", family.name);
    }
}

/// Notes the family of each grid that is drawn.
#[derive(Debug)]
struct Noting<'a, P>(Grids<P>, &'a RefCell<HashSet<String>>);

impl<P: Puzzle> Strategy for Noting<'_, P> {
    type Tree = <Grids<P> as Strategy>::Tree;
    type Value = P::Grid;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        self.1.borrow_mut().insert(self.0.case(&mut runner.clone())?.name().into());
        self.0.new_tree(runner)
    }
}
