//! What must hold of the built-in puzzles' solvers, for any bytes at all.

use arbitrary::{Arbitrary, Unstructured};
use meltgrid_verify::grid::Grid;
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};

/// The first byte picks the puzzle, and the others paint a grid. The oracle, the proof and every solver on
/// every back end agree on it.
pub fn differential(bytes: &[u8]) {
    match bytes.split_first() {
        Some((puzzle, paint)) if puzzle % 3 == 0 => agree::<Swans>(paint),
        Some((puzzle, paint)) if puzzle % 3 == 1 => agree::<Icebergs>(paint),
        Some((_, paint)) => agree::<Cheeses>(paint),
        None => {}
    }
}

fn agree<P: Puzzle<Grid: for<'a> Arbitrary<'a>>>(paint: &[u8]) {
    let grid =
        P::Grid::arbitrary_take_rest(Unstructured::new(paint)).expect("any bytes make a grid");
    assert_eq!(grid.check_judge(), Ok(()), "{grid}");
    let input = grid.into();
    let everyone = Lineup::ALL.on_every_backend();
    if everyone.compare(P::task(), &input, &mut |_| ()).agreed().is_none() {
        panic!("the solvers disagree on:\n{}", everyone.shrink(P::task(), &input));
    }
}
