//! Strategies, and the runner that every property shares.

use std::fmt::Debug;
use std::panic::Location;

use meltgrid_verify::cases::{Shrinker, shapes};
use meltgrid_verify::grid::{Cells, Grid, Lake, Size};
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::task::{self, choice};
use meltgrid_verify::{Behaviour, Case, Cheeses, Icebergs, Mistake, Puzzle, Swans, strategies};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner, contextualize_config};
use sha2::{Digest, Sha256};

pub const EVERYONE: Lineup = Lineup::ALL.on_every_backend();
pub const FAST: Lineup = Lineup::FAST.on_every_backend();

/// Checks a property on `cases` values from a seed of its own, or under `MELTGRID_DEEP` on ten times
/// as many from a fresh one. proptest's own variables override both. A failure is shrunk, and its
/// seed is kept in `tests/proptest-regressions`.
///
/// Returns whether there were at least `cases`, which a claim about what occurred depends on.
#[track_caller]
pub fn for_all<T: Debug>(
    cases: u32,
    values: impl Strategy<Value = T>,
    property: impl Fn(T) -> TestCaseResult,
) -> bool {
    let is_deep = std::env::var_os("MELTGRID_DEEP").is_some();
    let name = Sha256::digest(std::any::type_name_of_val(&property));
    let own_seed = RngSeed::Fixed(u64::from_le_bytes(name[..8].try_into().unwrap()));
    let config = contextualize_config(Config {
        cases: if is_deep { 10 * cases } else { cases },
        rng_seed: if is_deep { RngSeed::Random } else { own_seed },
        source_file: Some(Location::caller().file()),
        max_shrink_iters: 5000,
        max_shrink_time: 30_000,
        ..Config::default()
    });
    let is_complete = config.cases >= cases;
    if let Err(failure) = TestRunner::new(config).run(&values, property) {
        panic!("{failure}");
    }
    is_complete
}

/// The lineup's one answer, for a property. proptest prints the grid once it has shrunk it.
pub fn agreement<P: Puzzle>(lineup: Lineup, grid: &P::Grid) -> Result<P::Answer, TestCaseError> {
    let comparison = lineup.compare(P::task(), &grid.clone().into(), &mut |_| ());
    if comparison.agreed().is_none() {
        let runs = comparison.runs.iter().chain(&comparison.proof);
        let answers =
            String::from_iter(runs.map(|run| format!("{}: {:?}\n", run.solver, run.answer)));
        return Err(TestCaseError::fail(format!("the solvers disagree:\n{answers}")));
    }
    Ok(P::solve(grid))
}

/// The lineup's one answer, for a fixed grid. A disagreement is shrunk and printed.
pub fn agreed<P: Puzzle>(lineup: Lineup, grid: &P::Grid) -> P::Answer {
    agreement::<P>(lineup, grid).unwrap_or_else(|_| {
        let smallest = lineup.shrink(P::task(), &grid.clone().into());
        panic!("the solvers disagree on:\n{smallest}")
    })
}

/// The grids of some cases.
pub fn grids_of<P: Puzzle>(
    cases: impl IntoIterator<Item = task::Case>,
) -> impl Iterator<Item = P::Grid> {
    cases.into_iter().map(|case| Case::<P>::from(case).grid())
}

/// The endless grids that `verify --random` draws from a seed.
pub fn random_grids<P: Puzzle>(seed: u64, longest_side: usize) -> impl Iterator<Item = P::Grid> {
    grids_of::<P>(choice::random_cases(P::task(), seed, 0, longest_side))
}

pub fn shrinker<P: Puzzle>(grid: P::Grid) -> Shrinker {
    let input = grid.into();
    Shrinker::new(P::task().form(Some(&input)), input)
}

pub fn shrink<P: Puzzle>(grid: P::Grid, mut fails: impl FnMut(&P::Grid) -> bool) -> P::Grid {
    let smallest = shrinker::<P>(grid).finish(&mut |input| fails(input.get()));
    smallest.get::<P::Grid>().clone()
}

/// Whether a program with the mistake gets the grid wrong.
pub fn shows_on<P: Puzzle>(mistake: &Mistake<P::Grid>, grid: &P::Grid) -> bool {
    mistake.behaviour(grid) != Behaviour::Prints(P::printed(P::solve(grid)))
}

pub fn sizes(side: impl Strategy<Value = usize> + Clone) -> impl Strategy<Value = Size> + Clone {
    (side.clone(), side).prop_map(|(rows, cols)| Size::new(rows, cols))
}

/// A grid of any family, at the nearest size that fits it.
pub fn drawn<P: Puzzle>(size: impl Strategy<Value = Size>) -> impl Strategy<Value = P::Grid> {
    let grid = |(family, size, seed): (usize, _, _)| {
        Case::<P>::drawn(&P::FAMILIES[family], size, seed).grid()
    };
    strategies::shrinking::<P, _>((0..P::FAMILIES.len(), size, any::<u64>()).prop_map(grid))
}

/// A family's grid with a few cells changed, which gives the shapes that no family was written for.
pub fn scarred<P: Rules>(size: impl Strategy<Value = Size>) -> impl Strategy<Value = P::Grid> {
    let scars = prop::collection::vec((any::<u16>(), any::<u16>(), 0..=P::HIGHEST), 0..12);
    strategies::shrinking::<P, _>((drawn::<P>(size), scars).prop_map(|(mut grid, scars)| {
        for (row, col, value) in scars {
            let (mut cells, size) = (grid.to_cells(), grid.size());
            cells[(usize::from(row) % size.rows, usize::from(col) % size.cols)] = value;
            grid = P::Grid::from_cells(&cells).unwrap_or(grid);
        }
        grid
    }))
}

/// What the tests know of a puzzle's rules.
pub trait Rules: Puzzle {
    /// The greatest value of a cell that can melt.
    const HIGHEST: u8;
    /// A family that can last from tens to hundreds of steps at 1500×1500, as few do.
    const LASTS_A_WHILE: &str;

    /// The oracle's single step.
    fn step(cells: &Cells) -> Cells;

    /// Every grid that these cells make: with the border, or with each placing of the swans.
    fn completions(cells: &Cells) -> Vec<Self::Grid> {
        let size = Size::new(cells.size().rows + 2, cells.size().cols + 2);
        vec![Self::Grid::from_cells(&shapes::placed(cells, size, 1)).unwrap()]
    }

    fn is_solid(value: u8) -> bool {
        value > 0
    }
}

fn by_rows(cells: &Cells, step: fn(&[Vec<u8>]) -> Vec<Vec<u8>>) -> Cells {
    let rows: Vec<Vec<u8>> = cells.rows().map(<[u8]>::to_vec).collect();
    Cells::from_values(cells.size(), step(&rows).concat()).unwrap()
}

impl Rules for Swans {
    const HIGHEST: u8 = Lake::ICE;
    const LASTS_A_WHILE: &str = "pinholes";

    fn step(cells: &Cells) -> Cells {
        let letters =
            by_rows(&cells.map(|value| b".XL"[usize::from(value)]), meltgrid_oracle::swans::melt);
        letters.map(|letter| b".XL".iter().position(|&known| known == letter).unwrap() as u8)
    }

    fn completions(cells: &Cells) -> Vec<Lake> {
        let water: Vec<_> =
            cells.size().positions().filter(|&cell| cells[cell] == Lake::WATER).collect();
        let mut lakes = Vec::new();
        for (index, &first) in water.iter().enumerate() {
            for &second in &water[..index] {
                let mut cells = cells.clone();
                (cells[first], cells[second]) = (Lake::SWAN, Lake::SWAN);
                lakes.push(Lake::from_cells(&cells).unwrap());
            }
        }
        lakes
    }

    fn is_solid(value: u8) -> bool {
        value == Lake::ICE
    }
}

impl Rules for Icebergs {
    const HIGHEST: u8 = 10;
    const LASTS_A_WHILE: &str = "ring";

    fn step(cells: &Cells) -> Cells {
        by_rows(cells, meltgrid_oracle::iceberg::melt)
    }
}

impl Rules for Cheeses {
    const HIGHEST: u8 = 1;
    const LASTS_A_WHILE: &str = "noise";

    fn step(cells: &Cells) -> Cells {
        by_rows(cells, meltgrid_oracle::cheese::melt)
    }
}
