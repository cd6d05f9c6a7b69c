//! What is measured, by criterion and by the gates alike.

use std::hint::black_box;

use meltgrid_verify::grid::{Backend, Grid, Reader, Size};
use meltgrid_verify::{Case, Cheeses, Icebergs, Lineup, Puzzle, Swans};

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
    /// Panics unless the result on the input is right.
    pub check: Box<dyn Fn() + Send + Sync>,
    /// Makes the input, and returns the work to measure.
    pub prepare: Box<dyn Fn() -> Work + Send + Sync>,
}

/// One iteration.
pub type Work = Box<dyn Fn()>;

/// Every solver and the parser on the worst families at `side`, and on solid grids of each side
/// in `sweep`.
pub fn all(side: usize, sweep: &[usize]) -> Vec<Benchmark> {
    let mut all = of_puzzle::<Swans>(side, sweep);
    all.extend(of_puzzle::<Icebergs>(side, sweep));
    all.extend(of_puzzle::<Cheeses>(side, sweep));
    all
}

fn of_puzzle<P: Puzzle>(side: usize, sweep: &[usize]) -> Vec<Benchmark> {
    let solvers = || P::SOLVERS.iter().map(|solver| solver.name());
    let mut benchmarks = Vec::new();
    let mut add = |group: &str, case: &Case<P>, subject: &'static str| {
        let (checked, prepared) = (case.clone(), case.clone());
        benchmarks.push(Benchmark {
            group: format!("{}/{group}", P::NAME),
            subject,
            side: case.size().rows,
            check: Box::new(move || check(&checked, subject)),
            prepare: Box::new(move || prepare(&prepared, subject)),
        });
    };
    for (index, case) in Case::<P>::worst(Size::new(side, side)).iter().enumerate() {
        let parsers = ["parse", "parse-plain"].into_iter().filter(|_| index == 0);
        parsers.chain(solvers()).for_each(|subject| add(case.name(), case, subject));
    }
    for &side in sweep {
        let solid = P::family("solid").expect("every puzzle has a solid grid");
        let case = Case::drawn(solid, Size::new(side, side), 1);
        let oracle = (side <= LONGEST_ORACLE_SIDE).then_some("oracle");
        oracle.into_iter().chain(solvers()).for_each(|subject| add("sweep", &case, subject));
    }
    benchmarks
}

/// How `parse` and `parse-plain` read.
fn reader(subject: &str) -> Option<Reader> {
    let backend = if subject == "parse" { Backend::best() } else { Backend::PLAIN };
    subject.starts_with("parse").then(|| Reader::new().backend(backend))
}

fn check<P: Puzzle>(case: &Case<P>, subject: &str) {
    let grid = case.grid();
    if let Some(reader) = reader(subject) {
        let reading = reader.read::<P::Grid>(grid.to_string().as_bytes());
        assert!(reading.is_ok_and(|reading| reading.grid == grid), "the parser misreads {case}");
    } else {
        let lineup =
            if grid.size().rows <= LONGEST_ORACLE_SIDE { Lineup::ALL } else { Lineup::FAST };
        let comparison = lineup.with_proof().compare::<P>(&grid, &mut |_| ());
        assert!(comparison.agreed().is_some(), "the solvers disagree on {case}");
    }
}

fn prepare<P: Puzzle>(case: &Case<P>, subject: &str) -> Work {
    let grid = case.grid();
    if let Some(reader) = reader(subject) {
        let text = grid.to_string();
        return Box::new(move || _ = black_box(reader.read::<P::Grid>(black_box(text.as_bytes()))));
    }
    match P::SOLVERS.iter().find(|solver| solver.name() == subject) {
        Some(solver) => Box::new(move || _ = black_box(solver.solve(black_box(&grid)))),
        None => Box::new(move || _ = black_box(P::oracle(black_box(&grid), &mut |_| ()))),
    }
}
