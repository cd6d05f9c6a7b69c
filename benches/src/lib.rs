//! What is measured, by criterion and by the gates alike.

pub mod results;

use std::hint::black_box;
use std::sync::{Arc, LazyLock};

use meltgrid_verify::grid::{Backend, Reader, Size};
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};

/// The subject that is the naive solver.
pub const ORACLE: &str = "oracle";

/// The oracle is timed where cells × steps is at most this, which takes it about a tenth of a second.
const ORACLE_WORK: u64 = 20_000_000;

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

/// The parser and the fast solvers on the worst families at one side.
pub fn worst_cases(side: usize) -> Vec<Benchmark> {
    worst_cases_from(side, 1)
}

/// The same, with the grids of another seed.
pub fn worst_cases_from(side: usize, seed: u64) -> Vec<Benchmark> {
    fn of<P: Puzzle>(side: usize, seed: u64) -> Vec<Benchmark> {
        let mut benchmarks = Vec::new();
        for (index, worst) in Case::<P>::worst(Size::new(side, side)).iter().enumerate() {
            let family = P::family(worst.name()).expect("a worst case is of a family");
            let case = &Case::<P>::drawn(family, worst.size(), seed);
            let parsers = ["parse", "parse-plain"].into_iter().filter(|_| index == 0);
            benchmarks.extend(on_case(case.name(), case, parsers.chain(solvers::<P>())));
        }
        benchmarks
    }
    [of::<Swans>, of::<Icebergs>, of::<Cheeses>].into_iter().flat_map(|of| of(side, seed)).collect()
}

/// The oracle on each worst family, at the first of `side`, half of it, a quarter and so on at which
/// it is quick. Below `side`, the fast solvers are timed beside it.
pub fn with_the_oracle(side: usize) -> Vec<Benchmark> {
    fn of<P: Puzzle>(full_side: usize) -> Vec<Benchmark> {
        let mut benchmarks = Vec::new();
        for index in 0..Case::<P>::worst(Size::new(full_side, full_side)).len() {
            let at = |side: usize| Case::<P>::worst(Size::new(side, side)).swap_remove(index);
            let mut cases = (0..).map(|halvings| at(full_side >> halvings));
            let case = cases.find(is_quick_for_the_oracle).expect("a tiny grid is quick");
            let beside = solvers::<P>().filter(|_| case.size().rows < full_side);
            benchmarks.extend(on_case(case.name(), &case, [ORACLE].into_iter().chain(beside)));
        }
        benchmarks
    }
    [of::<Swans>, of::<Icebergs>, of::<Cheeses>].into_iter().flat_map(|of| of(side)).collect()
}

/// Every solver on the solid grid of each side, for the chart.
pub fn sweep(sides: &[usize]) -> Vec<Benchmark> {
    fn of<P: Puzzle>(sides: &[usize]) -> Vec<Benchmark> {
        let solid = P::family("solid").expect("every puzzle has a solid grid");
        let at = |&side: &usize| {
            let case = Case::<P>::drawn(solid, Size::new(side, side), 1);
            let oracle = is_quick_for_the_oracle(&case).then_some(ORACLE);
            on_case("sweep", &case, oracle.into_iter().chain(solvers::<P>()))
        };
        sides.iter().flat_map(at).collect()
    }
    [of::<Swans>, of::<Icebergs>, of::<Cheeses>].into_iter().flat_map(|of| of(sides)).collect()
}

fn solvers<P: Puzzle>() -> impl Iterator<Item = &'static str> {
    P::SOLVERS.iter().map(|solver| solver.name())
}

/// The oracle passes over every cell once to begin with, and again in each step.
fn is_quick_for_the_oracle<P: Puzzle>(case: &Case<P>) -> bool {
    let passes = P::steps(P::solve(&case.grid())) + 1;
    case.size().area() as u64 * u64::from(passes) <= ORACLE_WORK
}

/// The grid is made and its answer proved only when a benchmark is run, and then once for them all.
fn on_case<P: Puzzle>(
    group: &str,
    case: &Case<P>,
    subjects: impl Iterator<Item = &'static str>,
) -> Vec<Benchmark> {
    let (side, drawn) = (case.size().rows, case.clone());
    let grid = Arc::new(LazyLock::new(move || drawn.grid()));
    let (solved, name) = (Arc::clone(&grid), case.to_string());
    let answer = Arc::new(LazyLock::new(move || {
        let comparison =
            Lineup::FAST.compare(P::task(), &P::Grid::clone(&solved).into(), &mut |_| ());
        assert!(comparison.agreed().is_some(), "the solvers disagree on {name}");
        P::solve(&solved)
    }));
    let benchmark = |subject: &'static str| {
        let (checked, prepared, answer) =
            (Arc::clone(&grid), Arc::clone(&grid), Arc::clone(&answer));
        Benchmark {
            group: format!("{}/{group}", P::NAME),
            subject,
            side,
            check: Box::new(move || check::<P>(&checked, **answer, subject)),
            prepare: Box::new(move || prepare::<P>(P::Grid::clone(&prepared), subject)),
        }
    };
    subjects.map(benchmark).collect()
}

/// How `parse` and `parse-plain` read.
fn reader(subject: &str) -> Option<Reader> {
    let backend = if subject == "parse" { Backend::best() } else { Backend::PLAIN };
    subject.starts_with("parse").then(|| Reader::new().backend(backend))
}

fn check<P: Puzzle>(grid: &P::Grid, answer: P::Answer, subject: &str) {
    if let Some(reader) = reader(subject) {
        let reading = reader.read::<P::Grid>(grid.to_string().as_bytes());
        assert!(reading.is_ok_and(|reading| reading.grid == *grid), "the parser misreads a grid");
    } else if subject == ORACLE {
        assert_eq!(P::oracle(grid, &mut |_| ()), answer, "the oracle disagrees with the solvers");
    }
}

fn prepare<P: Puzzle>(grid: P::Grid, subject: &str) -> Work {
    if let Some(reader) = reader(subject) {
        let text = grid.to_string();
        return Box::new(move || _ = black_box(reader.read::<P::Grid>(black_box(text.as_bytes()))));
    }
    match P::SOLVERS.iter().find(|solver| solver.name() == subject) {
        Some(solver) => Box::new(move || _ = black_box(solver.solve(black_box(&grid)))),
        None => Box::new(move || _ = black_box(P::oracle(black_box(&grid), &mut |_| ()))),
    }
}
