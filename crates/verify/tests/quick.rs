//! The few seconds of testing that `make mutants` runs on every planted fault in the solvers.
//! They shrink nothing.

use meltgrid_verify::grid::{Cells, Grid, Iceberg, Lake, Size};
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::solvers::{cheese, iceberg, swans};
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::task::{self, choice};
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};

#[track_caller]
fn assert_agreed<P: Puzzle>(lineup: Lineup, grid: &P::Grid) {
    let comparison = lineup.compare(P::task(), &grid.clone().into(), &mut |_| ());
    assert!(comparison.agreed().is_some(), "{comparison}");
}

/// Round 0 is the edge cases. Each later round has every family once, small enough for the oracle,
/// and one family over several tiles.
fn agree<P: Puzzle>(round: usize) {
    let count = P::FAMILIES.len();
    let small =
        (0..count).map(|family| choice::random(P::task(), 1, (round * count + family) as u64, 20));
    let small = small.map(|recipe| Case::from(task::Case::drawn(recipe)));
    let size = if round.is_multiple_of(2) { Size::new(50, 80) } else { Size::new(65, 64) };
    let tiled = Case::<P>::drawn(&P::FAMILIES[round % count], size, 1);
    let edge_cases = P::task().edge_cases(1).into_iter().map(Case::from);
    let cases: Vec<_> =
        if round == 0 { edge_cases.collect() } else { small.chain([tiled]).collect() };
    for case in cases {
        let lineup = if case.size().area() < 1000 { Lineup::ALL } else { Lineup::FAST };
        assert_agreed::<P>(lineup, &case.grid());
    }
}

fn upright_and_turned(cells: Cells) -> [Cells; 2] {
    [cells.transposed(), cells]
}

/// The flood skips open water, so it must find its way along a wall that lies on a tile's very edge.
/// The walls stand free, with one swan between them, so neither the bank nor the route is any help.
#[test]
fn swans_swim_around_long_walls() {
    for (wall, outside) in [(79, 20), (79, 270), (80, 20), (80, 270)] {
        let mut cells = Cells::filled(Size::new(192, 288), Lake::WATER);
        for row in 48..144 {
            (cells[(row, wall)], cells[(row, wall + 128)]) = (Lake::ICE, Lake::ICE);
        }
        (cells[(96, 150)], cells[(96, outside)]) = (Lake::SWAN, Lake::SWAN);
        for cells in upright_and_turned(cells) {
            assert_eq!(swans::solve(&Lake::from_cells(&cells).unwrap()), 0, "{wall}, {outside}");
        }
    }
}

/// A channel that is exactly one tile wide is all shore, though its tiles hold no ice.
#[test]
fn swans_follow_a_wide_channel() {
    let is_ice = |(row, col)| u8::from(row < 32 && (16..96).contains(&col));
    let mut cells = Cells::from_fn(Size::new(48, 112), is_ice);
    (cells[(0, 0)], cells[(0, 111)]) = (Lake::SWAN, Lake::SWAN);
    assert_eq!(swans::solve(&Lake::from_cells(&cells).unwrap()), 0);
}

/// Each half of a wall two cells thick has water on one side only, wherever it lies in a word.
#[test]
fn every_shore_melts_on_the_first_day() {
    for wall in 1..131 {
        let is_ice = |(_, col)| u8::from(col == wall || col == wall + 1);
        let mut cells = Cells::from_fn(Size::new(3, 200), is_ice);
        (cells[(0, 0)], cells[(0, 199)]) = (Lake::SWAN, Lake::SWAN);
        for cells in upright_and_turned(cells) {
            let days = swans::melt_days(&Lake::from_cells(&cells).unwrap());
            assert_eq!(days, cells.map(|cell| u32::from(cell == Lake::ICE)), "wall {wall}");
        }
    }
}

/// The tiles inside a block must be woken in time, also when a whole edge melts at once.
#[test]
fn sleeping_tiles_wake() {
    for (height, margin) in [(10, 1), (1, 15)] {
        let inside = |(row, col)| (1..169).contains(&row) && (margin..64 - margin).contains(&col);
        let block = Cells::from_fn(Size::new(170, 64), |cell| height * u8::from(inside(cell)));
        for block in upright_and_turned(block) {
            assert_agreed::<Icebergs>(Lineup::FAST, &Iceberg::from_cells(&block).unwrap());
        }
    }
}

/// Lakes keep the Euler number low, so only a count can see a split, and that count is put off.
#[test]
fn splits_among_lakes_are_found() {
    let family = |name| Icebergs::family(name).unwrap();
    for seed in 0..12 {
        let size = Size::new(30 + 9 * seed as usize, 120);
        for name in ["lake-chain", "broken-chain"] {
            assert_agreed::<Icebergs>(
                Lineup::FAST,
                &Case::<Icebergs>::drawn(family(name), size, seed).grid(),
            );
        }
    }
    // A speck on a stalk breaks off in the first year, and is gone in the second.
    for col in [14, 15, 16, 17, 40] {
        let block = |(row, col)| 10 * u8::from((4..40).contains(&row) && (1..60).contains(&col));
        let mut cells = Cells::from_fn(Size::new(41, 61), block);
        (cells[(20, 20)], cells[(20, 40)]) = (0, 0);
        (cells[(3, col)], cells[(2, col)], cells[(2, col + 1)]) = (1, 4, 5);
        for cells in upright_and_turned(cells) {
            assert_eq!(iceberg::solve(&Iceberg::from_cells(&cells).unwrap()), Fate::Splits(1));
        }
    }
}

#[test]
fn known_answers_and_melt_times() {
    let (lake, berg, board) = (
        "LXXXXXL".parse().unwrap(),
        "0 0 0 0 0\n0 9 4 9 0\n0 0 0 0 0".parse().unwrap(),
        "00000\n00100\n01110\n00000".parse().unwrap(),
    );
    assert_eq!(
        (swans::solve(&lake), iceberg::solve(&berg), cheese::solve(&board)),
        (3, Fate::Splits(2), 2)
    );
    assert_eq!(swans::melt_days(&lake).values(), [0, 1, 2, 3, 2, 1, 0]);
    assert_eq!(iceberg::melt_years(&berg).values()[5..10], [0, 3, 2, 3, 0]);
    assert_eq!(cheese::melt_hours(&board).values()[10..15], [0, 1, 2, 1, 0]);

    let fates = [Fate::Splits(2), Fate::MeltsAway(3)]
        .map(|fate| (fate.year(), fate.printed(), fate.to_string()));
    assert_eq!(fates, [(2, 2, "2 (splits)".into()), (3, 0, "0 (melts away in year 3)".into())]);
    let table = || swans::SOLVERS.iter().map(|solver| (solver.name(), solver.is_vectorised()));
    for released in [("frontier", false), ("union-find", false), ("bitset", true)] {
        assert!(table().any(|row| row == released), "{released:?}");
    }
}

#[test]
fn the_solvers_agree() {
    let in_pieces = "0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 0".parse().unwrap();
    assert_agreed::<Icebergs>(Lineup::ALL, &in_pieces);
    assert_eq!(Icebergs::solve(&in_pieces), Fate::Splits(0));
    for round in 0..=20 {
        agree::<Swans>(round);
        agree::<Icebergs>(round);
        agree::<Cheeses>(round);
    }
}

#[test]
fn lakes_that_need_a_particular_step() {
    // Both floods come to the middle column from its two sides in the same round.
    let forked = "L..\n.X.\n...\nX.X\n...\n.X.\nL..".parse().unwrap();
    assert_eq!(swans::solve(&forked), 0);
    // The only way leads through ice that has water both above it and to its west.
    let cornered = "XXXXXXL\n.XXXX.X\nXXXX.XX\nXXX.XXL\nXXXXXXX".parse().unwrap();
    assert_eq!(swans::solve(&cornered), 1);
    // The later leaps cross whole tiles.
    let long = format!("L{}L", "X".repeat(300)).parse().unwrap();
    assert_eq!(swans::solve(&long), 150);
}
