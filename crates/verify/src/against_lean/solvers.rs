//! Holds the plain solvers to their Lean models, which are proved right.
//!
//! Both get the same grids. They must do the same things in the same order, and give the same answer.

use meltgrid_grid::{Grid, Size};
use meltgrid_solvers::{Event, Method, iceberg, swans};
use proptest::prelude::*;
use proptest::sample::Index;

use super::lean::Lean;
use super::tally::tally;
use crate::sketch::Sketched;
use crate::strategies::{grids, shrinking};
use crate::{Icebergs, Puzzle, Swans};

type LogPlain<P> = fn(Method, &<P as Puzzle>::Grid, &mut Vec<Event>) -> <P as Puzzle>::Answer;

const SIZES: [Size; 3] = [Size::new(7, 1500), Size::new(1500, 7), Size::new(100, 130)];
const RANDOM_CASES: u32 = 4000;

/// Runs both solvers on both sides. An error names the first thing in which the sides differ.
fn compare<P: Puzzle>(
    lean: &mut Lean,
    log_plain: LogPlain<P>,
    grid: &P::Grid,
) -> Result<(), String> {
    let cells = grid.to_cells();
    for method in [Method::Frontier, Method::UnionFind] {
        let reply = lean.ask_about::<P>(&format!("by {method:?}"), &cells);
        let mut by_lean = reply.split(';');
        let mut expect = |step: usize, by_rust: String| match by_lean.next() {
            Some(same) if same == by_rust => Ok(()),
            other => {
                let other = other.unwrap_or("nothing");
                Err(format!(
                    "in step {step} of {method:?}, Rust has {by_rust} and Lean has {other}"
                ))
            }
        };

        let mut log = Vec::new();
        let answer = log_plain(method, grid, &mut log);
        let mut step = 0;
        for event in log {
            expect(step, format!("{event:?}"))?;
            if let Event::Step(next) = event {
                step = next;
            }
        }
        // No event reads like an answer, so this also fails if Lean has more events.
        expect(step, format!("{answer:?}"))?;
    }
    Ok(())
}

/// The samples, every family at three sizes, and one family at the largest size that the judge allows.
fn alike_on_families<P: Puzzle>(log_plain: LogPlain<P>, at_full_size: &str) {
    let mut named: Vec<(String, P::Grid)> = Vec::new();
    for (index, sample) in P::SAMPLES.iter().enumerate() {
        named.push((format!("sample {}", index + 1), sample.parse().unwrap()));
    }
    let smaller = P::FAMILIES.iter().flat_map(|family| SIZES.map(|size| (family, size)));
    let side = *P::Grid::JUDGE.sides.end();
    let largest = (P::family(at_full_size).unwrap(), Size::new(side, side));
    for (family, size) in smaller.chain([largest]) {
        let size = family.nearest_size(size);
        named.push((format!("{} {size}", family.name), family.generate(size, 1).unwrap()));
    }

    let mut lean = Lean::start();
    for (name, grid) in &named {
        if let Err(difference) = compare::<P>(&mut lean, log_plain, grid) {
            panic!("{} {name}: {difference}", P::NAME);
        }
    }
    println!("{}: the solvers and their models are alike on {} fixed grids", P::NAME, named.len());
}

/// Grids of every family, with up to 20 cells changed. That gives shapes which no family draws, such as an
/// iceberg that starts in pieces.
fn changed_grids<P: Puzzle>() -> impl Strategy<Value = P::Grid> {
    let unchanged = prop_oneof![grids::<P>(1..=8), grids::<P>(1..=24)];
    let changes = prop::collection::vec(any::<(Index, Index)>(), 0..=20);
    let changed = (unchanged, changes).prop_map(|(mut grid, changes)| {
        let (.., highest) = P::Grid::KINDS[P::Grid::KINDS.len() - 1];
        let cols = grid.size().cols;
        for (place, value) in changes {
            let mut cells = grid.to_cells();
            let cell = place.index(cells.size().area());
            cells[(cell / cols, cell % cols)] = value.index(usize::from(highest) + 1) as u8;
            // A change that breaks the puzzle's rules is left out.
            grid = P::Grid::from_cells(&cells).unwrap_or(grid);
        }
        grid
    });
    shrinking::<P, _>(prop_oneof![grids::<P>(1..=24), changed])
}

/// `kind_of` sorts the answers, and each of the `kinds` must come up often.
fn alike_on_random_grids<P: Puzzle>(
    log_plain: LogPlain<P>,
    kind_of: fn(P::Answer) -> &'static str,
    kinds: &[&str],
) {
    let counts = tally(RANDOM_CASES, changed_grids::<P>(), |lean, grid| {
        compare::<P>(lean, log_plain, &grid).map_err(TestCaseError::fail)?;
        Ok(kind_of(P::solve(&grid)))
    });
    println!("{}: alike on random grids: {counts:?}", P::NAME);
    for &kind in kinds {
        assert!(counts.get(kind) >= Some(&(RANDOM_CASES / 50)), "few answers were: {kind}");
    }
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn families_of_lakes() {
    alike_on_families::<Swans>(swans::log_plain, "solid");
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn families_of_icebergs() {
    alike_on_families::<Icebergs>(iceberg::log_plain, "dumbbell");
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn random_lakes() {
    let kind_of = |day| match day {
        0 => "at once",
        1..=3 => "soon",
        _ => "late",
    };
    alike_on_random_grids::<Swans>(swans::log_plain, kind_of, &["at once", "soon", "late"]);
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn random_icebergs() {
    let kind_of = |fate| match fate {
        iceberg::Fate::Splits(0) => "starts in pieces",
        iceberg::Fate::Splits(_) => "splits",
        iceberg::Fate::MeltsAway(_) => "melts away",
    };
    let kinds = ["starts in pieces", "splits", "melts away"];
    alike_on_random_grids::<Icebergs>(iceberg::log_plain, kind_of, &kinds);
}
