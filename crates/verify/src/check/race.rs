//! Times someone else's solver against ours.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use meltgrid_grid::Size;

use super::Check;
use super::built_in::{Counterexample, proven};
use super::search::{Search, on_large_stack};
use crate::task::Input;
use crate::{Case, Puzzle};

/// The two solvers take turns on a grid until this time has passed, or each has had so many runs.
const TIME_FOR_A_GRID: Duration = Duration::from_millis(300);
const MOST_RUNS: usize = 1001;

/// The times of a race. It prints as a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Race {
    /// One for each grid.
    pub laps: Vec<Lap>,
}

/// The median times of two solvers on one grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lap {
    /// The grid's family.
    pub family: String,
    /// The grid's sides.
    pub size: Size,
    /// The time of the solver that was entered.
    pub yours: Duration,
    /// The time of our fastest.
    pub ours: Duration,
}

/// Times a solver against our fastest, on the [worst cases](Case::worst) of a size. It is first held to
/// a proven answer on each, and a failure is shrunk as by [`check`](crate::check()). Only the times of an
/// optimised build mean anything.
///
/// ```
/// use meltgrid_verify::{Puzzle, Swans, grid::Size, race};
///
/// let race = race::<Swans>(Size::new(9, 9), |lake| Swans::oracle(lake, &mut |_day| ()))?;
/// assert_eq!(race.laps[0].family, "solid");
/// println!("{race}");
/// # Ok::<(), meltgrid_verify::Counterexample<Swans>>(())
/// ```
pub fn race<P: Puzzle>(
    size: Size,
    mut solver: impl FnMut(&P::Grid) -> u32,
) -> Result<Race, Counterexample<P>> {
    on_large_stack(|| {
        let mut laps = Vec::new();
        for case in Case::<P>::worst(size) {
            let grid = case.grid();
            hold_to_the_proof(&case, grid.clone().into(), &mut |input| solver(input.get()))?;
            laps.push(timed(&case, &grid, &mut solver));
        }
        Ok(Race { laps })
    })
}

fn hold_to_the_proof<P: Puzzle>(
    case: &Case<P>,
    input: Input,
    solver: &mut dyn FnMut(&Input) -> u32,
) -> Result<u32, Counterexample<P>> {
    let reference = &mut proven::<P>;
    let mut search = Search::new(Check::new(), P::task(), reference, solver);
    search.attempt(&input, &case.0).map_err(|failure| Counterexample::new(search.shrink(failure)))
}

fn timed<P: Puzzle>(
    case: &Case<P>,
    grid: &P::Grid,
    solver: &mut dyn FnMut(&P::Grid) -> u32,
) -> Lap {
    let time_of = |solve: &mut dyn FnMut(&P::Grid) -> u32| {
        let start = Instant::now();
        black_box(solve(black_box(grid)));
        start.elapsed()
    };
    let start = Instant::now();
    let mut yours = Vec::new();
    let mut ours = Vec::new();
    while yours.is_empty() || (yours.len() < MOST_RUNS && start.elapsed() < TIME_FOR_A_GRID) {
        yours.push(time_of(solver));
        ours.push(time_of(&mut |grid| P::printed(P::solve(grid))));
    }
    Lap { family: case.name().into(), size: case.size(), yours: median(yours), ours: median(ours) }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

impl fmt::Display for Race {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:14}{:>11}{:>12}{:>12}{:>14}",
            "family", "size", "yours", "ours", "yours / ours"
        )?;
        for Lap { family, size, yours, ours } in &self.laps {
            let ratio = yours.div_duration_f64(*ours);
            write!(f, "\n{family:14}{size:>11}{yours:>12.2?}{ours:>12.2?}{ratio:>14.2}")?;
        }
        Ok(())
    }
}
