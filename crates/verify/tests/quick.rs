//! The second of testing that `make mutants` runs on every planted fault in the solvers.
//! It stops at the first difference and shrinks nothing.

use meltgrid_verify::grid::Size;
use meltgrid_verify::solvers::iceberg::Fate;
use meltgrid_verify::solvers::{cheese, iceberg, swans};
use meltgrid_verify::{Case, Cheeses, Icebergs, Lineup, Puzzle, Swans};

fn agree<P: Puzzle>() {
    let small = (0..400).map(|index| (Lineup::ALL, Case::<P>::random(1, index, 24)));
    let sizes = [Size::new(70, 130), Size::new(129, 64)];
    let tiled = sizes.into_iter().flat_map(|size| {
        P::FAMILIES.iter().map(move |family| (Lineup::FAST, Case::drawn(family, size, 1)))
    });
    for (lineup, case) in
        Case::edge_cases().into_iter().map(|case| (Lineup::ALL, case)).chain(small).chain(tiled)
    {
        let comparison = lineup.compare::<P>(&case.grid(), &mut |_| ());
        assert!(comparison.agreed().is_some(), "{comparison}");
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
    agree::<Swans>();
    agree::<Icebergs>();
    agree::<Cheeses>();
}
