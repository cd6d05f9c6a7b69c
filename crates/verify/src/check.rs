//! Checks someone else's Rust solver.

use std::fmt;

use meltgrid_grid::Grid;

use crate::agreement::caught;
use crate::{Case, Puzzle, shrink};

/// Runs a solver on the edge cases, the samples and the families, all within the judge's
/// constraints, and shrinks the first input on which it answers wrongly or panics.
///
/// The solver returns the number that the judge expects. One that never returns cannot be
/// stopped: give that to `meltgrid stress`. [`Check`] has the settings.
pub fn check<P: Puzzle>(solver: impl FnMut(&P::Grid) -> u32) -> Result<(), Counterexample<P>> {
    Check::new().run(solver)
}

/// The settings of [`check`].
///
/// ```
/// use meltgrid_verify::{Check, Icebergs, solvers::iceberg};
///
/// Check::new().seed(7).cases(100).full_size(true).run::<Icebergs>(|grid| iceberg::solve(grid).printed())?;
/// # Ok::<(), meltgrid_verify::Counterexample<Icebergs>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Check {
    seed: u64,
    cases: u64,
    full_size: bool,
}

/// The smallest input found on which a solver fails. It prints ready to paste.
#[derive(Clone)]
#[non_exhaustive]
pub struct Counterexample<P: Puzzle> {
    /// The input.
    pub grid: P::Grid,
    /// The right answer.
    pub expected: u32,
    /// The solver's answer, or the message of its panic.
    pub got: Result<u32, String>,
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl Check {
    /// Seed 1, 2000 random cases, and no grids of full size.
    pub const fn new() -> Self {
        Self { seed: 1, cases: 2000, full_size: false }
    }

    /// Draws other grids.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of random cases.
    pub const fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Adds every family at the judge's largest size, where a naive solver needs minutes.
    pub const fn full_size(self, full_size: bool) -> Self {
        Self { full_size, ..self }
    }

    /// Checks a solver.
    pub fn run<P: Puzzle>(
        self,
        mut solver: impl FnMut(&P::Grid) -> u32,
    ) -> Result<(), Counterexample<P>> {
        let mut attempt = |grid: &P::Grid| {
            let (expected, got) = (P::printed(P::expected(grid)), caught(|| solver(grid)));
            (got != Ok(expected)).then(|| Counterexample { grid: grid.clone(), expected, got })
        };
        let longest_side = |index: u64| if index < self.cases / 2 { 12 } else { 70 };
        let cases = (Case::<P>::edge_cases().into_iter())
            .chain(Case::samples())
            .chain((0..self.cases).map(|index| Case::random(self.seed, index, longest_side(index))))
            .chain(Case::thinnest(self.seed))
            .chain(Case::largest(self.seed).into_iter().filter(|_| self.full_size));
        let mut grids = cases.map(|case| case.grid()).filter(|grid| grid.check_judge().is_ok());
        let first: Option<Counterexample<P>> = grids.find_map(|grid| attempt(&grid));
        let Some(mut failure) = first else { return Ok(()) };

        shrink::<P>(failure.grid.clone(), |smaller| {
            let same_kind = attempt(smaller).filter(|new| new.got.is_ok() == failure.got.is_ok());
            same_kind.map(|new| failure = new).is_some()
        });
        Err(failure)
    }
}

impl<P: Puzzle> fmt::Display for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.got {
            Ok(got) => write!(f, "expected {}, got {got}", self.expected)?,
            Err(message) => write!(f, "expected {}, panicked with {message:?}", self.expected)?,
        }
        write!(f, ", on this input:\n{}", self.grid)
    }
}

/// `unwrap` prints this form, so it is the readable one.
impl<P: Puzzle> fmt::Debug for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<P: Puzzle> std::error::Error for Counterexample<P> {}
