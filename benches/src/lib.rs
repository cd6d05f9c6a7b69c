//! What is measured, by criterion and by the regression gate alike.

use std::hint::black_box;

use meltgrid_verify::grid::{Backend, Grid, Reader, Size};
use meltgrid_verify::{Case, Cheeses, Icebergs, Lineup, Puzzle, Swans};

/// The families that are worst for some solver. The first is also the one for the size sweep.
const WORST_LAKES: &[&str] =
    &["solid", "open", "critical", "pinholes", "ponds", "corridors", "switchbacks", "maze"];
const WORST_ICEBERGS: &[&str] = &["solid", "nearly-flat", "rough", "dumbbell", "lakes"];
const WORST_CHEESES: &[&str] = &["solid", "porous", "spiral"];

/// The oracle is cubic, and so appears only up to this side.
const LONGEST_ORACLE_SIDE: usize = 200;

/// One thing to measure.
pub struct Benchmark {
    /// `PUZZLE/FAMILY`, or `PUZZLE/sweep`.
    pub group: String,
    /// A solver, `oracle`, `parse` or `parse-plain`.
    pub subject: &'static str,
    /// The side of the square grid.
    pub side: usize,
    /// Makes the input, checks the result on it, and returns the work to measure.
    pub prepare: Box<dyn Fn() -> Work + Send + Sync>,
}

/// One iteration.
pub type Work = Box<dyn Fn()>;

/// Every solver and the parser on the worst families at `side`, and on solid grids of each side
/// in `sweep`.
pub fn all(side: usize, sweep: &[usize]) -> Vec<Benchmark> {
    let mut all = of_puzzle::<Swans>(WORST_LAKES, side, sweep);
    all.extend(of_puzzle::<Icebergs>(WORST_ICEBERGS, side, sweep));
    all.extend(of_puzzle::<Cheeses>(WORST_CHEESES, side, sweep));
    all
}

fn of_puzzle<P: Puzzle>(worst: &[&'static str], side: usize, sweep: &[usize]) -> Vec<Benchmark> {
    let solvers = || P::SOLVERS.iter().map(|solver| solver.name());
    let mut benchmarks = Vec::new();
    let mut add = |group: &str, family: &'static str, subject: &'static str, side: usize| {
        let prepare = Box::new(move || prepare::<P>(family, subject, side));
        benchmarks.push(Benchmark {
            group: format!("{}/{group}", P::NAME),
            subject,
            side,
            prepare,
        });
    };
    for (index, &family) in worst.iter().enumerate() {
        let parsers = ["parse", "parse-plain"].into_iter().filter(|_| index == 0);
        parsers.chain(solvers()).for_each(|subject| add(family, family, subject, side));
    }
    for &side in sweep {
        let oracle = (side <= LONGEST_ORACLE_SIDE).then_some("oracle");
        oracle
            .into_iter()
            .chain(solvers())
            .for_each(|subject| add("sweep", worst[0], subject, side));
    }
    benchmarks
}

fn prepare<P: Puzzle>(family: &str, subject: &str, side: usize) -> Work {
    let family = P::family(family).expect("the family exists");
    let grid = Case::drawn(family, Size::new(side, side), 1).grid();
    if subject.starts_with("parse") {
        let backend = if subject == "parse" { Backend::best() } else { Backend::PLAIN };
        let text = grid.to_string();
        let parse =
            move || Reader::new().backend(backend).read::<P::Grid>(black_box(text.as_bytes()));
        assert!(
            parse().is_ok_and(|reading| reading.grid == grid),
            "the parser misreads {}",
            family.name
        );
        return Box::new(move || _ = black_box(parse()));
    }

    let lineup = if grid.size().rows <= LONGEST_ORACLE_SIDE { Lineup::ALL } else { Lineup::FAST };
    assert!(
        lineup.compare::<P>(&grid, &mut |_| ()).agreed().is_some(),
        "the solvers disagree on {}",
        family.name
    );
    match P::SOLVERS.iter().find(|solver| solver.name() == subject) {
        Some(solver) => Box::new(move || _ = black_box(solver.solve(black_box(&grid)))),
        None => Box::new(move || _ = black_box(P::oracle(black_box(&grid), &mut |_| ()))),
    }
}
