//! The families are valid, keep their bytes, and have the shapes that they claim.

use std::fmt::Write;

use meltgrid_verify::grid::{Grid, Size, validate};
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::task::choice;
use meltgrid_verify::{Case, Icebergs, Puzzle, Swans};
use sha2::{Digest, Sha256};

for_every_puzzle!(
    the_judge_accepts_every_planned_case,
    every_size_is_drawn_or_refused,
    bytes_are_pinned
);

fn the_judge_accepts_every_planned_case<P: Puzzle>() {
    let seeds = if P::Grid::JUDGE.solid_cells.is_some() { 0..20 } else { 0..1 };
    let task = P::task();
    let planned =
        seeds.flat_map(|seed| [choice::largest(task, seed), choice::thinnest(task, seed)].concat());
    let random = choice::random_cases(task, 1, 0, 100).take(2000);
    for case in planned.chain(random).chain(choice::tiny(task, 1)).map(Case::<P>::from) {
        if let Err(fault) = validate::<P::Grid>(case.grid().to_string().as_bytes()) {
            panic!("{case}: {fault}");
        }
    }
}

fn every_size_is_drawn_or_refused<P: Puzzle>() {
    for family in P::FAMILIES {
        for (rows, cols) in Size::new(14, 14).positions() {
            for seed in 0..8 {
                let size = Size::new(rows, cols);
                let nearest = family.nearest_size(size);
                let drawn = family.generate(size, seed).map(|grid| grid.size());
                assert_eq!(drawn, Some(size).filter(|&size| size == nearest));
                assert!(family.generate(nearest, seed).is_some());
            }
        }
    }
}

/// People store seeds, so a line of these files never changes. A new family adds one.
fn bytes_are_pinned<P: Puzzle>() {
    let mut lines = String::new();
    for family in P::FAMILIES {
        let mut hash = Sha256::new();
        for (size, seed) in
            [(Size::new(7, 9), 0), (Size::new(66, 31), u64::MAX), (family.full_size, 1)]
        {
            hash.update(Case::<P>::drawn(family, size, seed).grid().to_string());
        }
        hash.finalize()[..16].iter().for_each(|byte| write!(lines, "{byte:02x}").unwrap());
        writeln!(lines, " {}", family.name).unwrap();
    }
    let pinned = std::fs::read_to_string(format!("tests/pinned/{}.txt", P::NAME)).unwrap();
    assert!(lines == pinned, "the hashes are now:\n{lines}");
}

/// The family's grids, from its smallest size to its full one.
fn of_family<P: Puzzle>(name: &str) -> impl Iterator<Item = P::Grid> {
    let family = P::family(name).unwrap();
    let sizes = Size::new(24, 24).positions().map(|(rows, cols)| Size::new(rows, cols));
    sizes
        .chain([family.full_size])
        .zip(0..)
        .map(|(size, seed)| Case::<P>::drawn(family, size, seed).grid())
}

#[test]
fn lakes_have_the_answers_that_their_shapes_promise() {
    for (name, day) in [
        ("open", 0),
        ("adjacent", 0),
        ("corridors", 0),
        ("switchbacks", 0),
        ("spiral", 0),
        ("maze", 0),
        ("stairs", 0),
        ("diagonal", 1),
    ] {
        of_family::<Swans>(name)
            .for_each(|lake| assert_eq!(Swans::solve(&lake), day, "{name}\n{lake}"));
    }
}

fn pieces_in_year(iceberg: &meltgrid_verify::grid::Iceberg, year: u32) -> u32 {
    *Icebergs::melt_times(iceberg).pieces(|time| time > year).values().iter().max().unwrap()
}

#[test]
fn icebergs_split_as_their_shapes_promise() {
    for (name, pieces) in
        [("three-way", 3), ("four-way", 4), ("diagonal", 2), ("islet", 2), ("late-split", 2)]
    {
        for iceberg in of_family::<Icebergs>(name) {
            let Fate::Splits(year) = Icebergs::solve(&iceberg) else { panic!("{name}\n{iceberg}") };
            assert_eq!(pieces_in_year(&iceberg, year), pieces, "{name}\n{iceberg}");
        }
    }
    of_family::<Icebergs>("islet")
        .for_each(|iceberg| assert_eq!(pieces_in_year(&iceberg, 2), 1, "{iceberg}"));
}

#[test]
fn the_late_split_comes_just_before_a_solid_block_would_be_gone() {
    let iceberg = of_family::<Icebergs>("late-split").last().unwrap();
    assert_eq!(Icebergs::solve(&iceberg), Fate::Splits(484));
}
