//! The theorems speak of valid grids. These tests show that those are the grids which the Rust accepts, so
//! that no theorem is empty, and none leaves out a grid that a solver can be given.

use meltgrid_grid::Grid;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::lean::Lean;
use super::tally::tally;
use crate::strategies::grids;
use crate::{Cheeses, Icebergs, Puzzle, Swans};

const CASES: u32 = 4000;

fn the_same_grids_are_valid<P: Puzzle>() {
    let mut lean = Lean::start();
    for sample in P::SAMPLES {
        let cells = sample.parse::<P::Grid>().unwrap().to_cells();
        assert_eq!(lean.ask_about::<P>("is valid", &cells), "true", "{sample}");
    }

    // The new values are those at the ends of each puzzle's range, and just past them.
    let changes = prop::collection::vec((any::<Index>(), select(&[0, 1, 2, 3, 10, 11])), 0..=2);
    let counts = tally(CASES, (grids::<P>(1..=8), changes), |lean, (grid, changes)| {
        let mut cells = grid.to_cells();
        let cols = cells.size().cols;
        for (place, value) in changes {
            let cell = place.index(cells.size().area());
            cells[(cell / cols, cell % cols)] = value;
        }
        let by_rust = P::Grid::from_cells(&cells).is_ok();
        let by_lean = lean.ask_about::<P>("is valid", &cells);
        prop_assert_eq!(by_rust.to_string(), by_lean, "{:?}", cells);
        Ok(by_rust)
    });
    let valid = counts.get(&true).copied().unwrap_or(0);
    println!("{}: both find the same {valid} of {CASES} grids valid", P::NAME);
    assert!((CASES / 4..CASES * 3 / 4).contains(&valid), "the cases were too one-sided");
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn lakes() {
    the_same_grids_are_valid::<Swans>();
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn icebergs() {
    the_same_grids_are_valid::<Icebergs>();
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn cheeses() {
    the_same_grids_are_valid::<Cheeses>();
}
