//! The few seconds of testing that `make mutants` runs on every planted fault in the solvers.
//! It stops at the first difference and shrinks nothing.

use meltgrid_verify::grid::{Cells, Grid, Lake, Size};
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::solvers::{cheese, iceberg, swans};
use meltgrid_verify::{Case, Cheeses, Icebergs, Lineup, Puzzle, Swans};

/// Round 0 is the edge cases. Each later round has every family once, small enough for the oracle,
/// and one family over several tiles.
fn agree<P: Puzzle>(round: usize) {
    let count = P::FAMILIES.len();
    let small = (0..count).map(|family| Case::<P>::random(1, (round * count + family) as u64, 20));
    let size = if round.is_multiple_of(2) { Size::new(50, 80) } else { Size::new(65, 64) };
    let tiled = Case::drawn(&P::FAMILIES[round % count], size, 1);
    let cases = if round == 0 { Case::edge_cases() } else { small.chain([tiled]).collect() };
    for case in cases {
        let lineup = if case.size().area() < 1000 { Lineup::ALL } else { Lineup::FAST };
        let comparison = lineup.compare::<P>(&case.grid(), &mut |_| ());
        assert!(comparison.agreed().is_some(), "{comparison}");
    }
}

/// The flood skips open water, so it must find its way along a wall that lies on a tile's very edge.
fn swans_swim_around_long_walls() {
    for (wall, side) in [79, 80].into_iter().flat_map(|wall| (0..4).map(move |side| (wall, side))) {
        let mut cells = Cells::filled(Size::new(192, 192), Lake::WATER);
        let turned = |(along, across): (usize, usize)| {
            let along = if side % 2 == 0 { along } else { 191 - along };
            if side < 2 { (along, across) } else { (across, along) }
        };
        // The wall stands free, so following the bank is no help.
        (48..144).for_each(|along| cells[turned((along, wall))] = Lake::ICE);
        (cells[turned((96, 40))], cells[turned((96, 150))]) = (Lake::SWAN, Lake::SWAN);
        assert_eq!(swans::solve(&Lake::from_cells(&cells).unwrap()), 0, "wall {wall}, side {side}");
    }
}

#[test]
fn the_solvers_agree() {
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
    let table = swans::SOLVERS.iter().map(|solver| (solver.name(), solver.is_vectorised()));
    assert!(table.eq([("frontier", false), ("union-find", false), ("bitset", true)]));

    let in_pieces = "0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 0".parse().unwrap();
    assert_eq!(Lineup::ALL.agree::<Icebergs>(&in_pieces).unwrap(), Fate::Splits(0));
    for round in 0..=20 {
        agree::<Swans>(round);
        agree::<Icebergs>(round);
        agree::<Cheeses>(round);
    }
    swans_swim_around_long_walls();

    // The tiles inside these blocks must be woken from the long sides, one after another.
    for size in [Size::new(70, 170), Size::new(170, 70)] {
        let block = Icebergs::family("solid").unwrap().generate(size, 1).unwrap();
        assert!(Lineup::FAST.compare::<Icebergs>(&block, &mut |_| ()).agreed().is_some(), "{size}");
    }
}
