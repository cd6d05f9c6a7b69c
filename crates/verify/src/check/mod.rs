//! Checks someone else's Rust solver.

pub(crate) mod bred;
pub(crate) mod compare;
mod costliest;
mod watchdog;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::cases::vary::{Answer, Editor};
use meltgrid_grid::Grid;

pub(crate) use self::watchdog::Watchdog;
use crate::agreement::caught;
use crate::form::Grids;
use crate::{Case, Puzzle, shrink};

/// Runs a solver on the edge cases, the samples, the families, and grids bred from those towards rare
/// answers, all within the judge's constraints. It shrinks the first input on which the solver answers
/// wrongly or panics.
///
/// The solver returns the number that the judge expects, and is held to a
/// [proven answer](Puzzle::expected). As on a judge, it gets a large stack. One that never returns
/// cannot be stopped, but its input is printed to standard error. [`Check`] has the settings.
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
    pub(crate) seed: u64,
    pub(crate) cases: u64,
    pub(crate) full_size: bool,
    pub(crate) patience: Duration,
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
    /// The case that failed first, or that the failing one was bred from, with its family and seed.
    pub origin: Case<P>,
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl Check {
    /// Seed 1, 2000 random cases and as many bred ones, a few large grids that last few steps, and
    /// 5 s of patience.
    pub const fn new() -> Self {
        Self { seed: 1, cases: 2000, full_size: false, patience: Duration::from_secs(5) }
    }

    /// Draws other grids.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of random cases, and of those that are bred from them.
    pub const fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Adds every family at the judge's largest size, where a naive solver needs minutes.
    pub const fn full_size(self, full_size: bool) -> Self {
        Self { full_size, ..self }
    }

    /// Sets how long the solver may take on one input before that is printed to standard error.
    pub const fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Checks a solver.
    pub fn run<P: Puzzle>(
        self,
        mut solver: impl FnMut(&P::Grid) -> u32,
    ) -> Result<(), Counterexample<P>> {
        let watchdog = Watchdog::start(self.patience);
        let mut attempt = |grid: &P::Grid, origin: &Case<P>| {
            let (expected, input, case) =
                (P::printed(P::expected(grid)), grid.clone(), origin.clone());
            let notice = move || self.overdue(&input, &case);
            let got = watchdog.watching(notice, || caught(|| solver(grid)));
            if got == Ok(expected) {
                return Ok(Answer::of_text(&expected.to_string()));
            }
            Err(Counterexample { grid: grid.clone(), expected, got, origin: origin.clone() })
        };
        let drawn = |case: Case<P>| {
            Some((case.grid(), case)).filter(|(grid, _)| grid.check_judge().is_ok())
        };
        on_large_stack(|| {
            let founders = (0..self.cases.min(bred::FOUNDERS))
                .filter_map(|index| drawn(Case::random(self.seed, index, 16)));
            let editor = Editor::new(Arc::new(Grids::<P>::for_judge()));
            let searched = (self.plan::<P>().filter_map(drawn))
                .try_for_each(|(grid, case)| attempt(&grid, &case).map(drop))
                .and_then(|()| {
                    bred::until_failure(editor, self.seed, self.cases, founders, &mut attempt)
                });
            let Err(mut failure) = searched else { return Ok(()) };
            shrink::<P>(failure.grid.clone(), |smaller| {
                let new = attempt(smaller, &failure.origin).err();
                let same_kind = new.filter(|new| new.got.is_ok() == failure.got.is_ok());
                same_kind.map(|new| failure = new).is_some()
            });
            Err(failure)
        })
    }

    fn plan<P: Puzzle>(self) -> impl Iterator<Item = Case<P>> {
        let Self { seed, cases, .. } = self;
        let longest_side = move |index: u64| if index < cases / 2 { 12 } else { 70 };
        let later = (0..cases).step_by(P::FIRST_FAMILIES);
        (Case::<P>::edge_cases().into_iter())
            .chain(Case::samples())
            .chain((0..cases).map(move |index| Case::random(seed, index, longest_side(index))))
            .chain(later.flat_map(move |index| {
                Case::random_of_later_families(seed, index, longest_side(index))
            }))
            .chain(Case::thinnest(seed))
            .chain(Case::large_but_brief(seed))
            .chain(Case::largest(seed).into_iter().filter(move |_| self.full_size))
    }

    /// A grid that would fill many screens is given as the command that prints it.
    fn overdue<P: Puzzle>(self, grid: &P::Grid, origin: &Case<P>) -> String {
        let start = format!("the solver has not returned after {:?}", self.patience);
        match origin.seed().filter(|_| grid.size().area() > 10_000 && *grid == origin.grid()) {
            Some(seed) => format!(
                "{start} on the input of `meltgrid gen {} --family {} --size {} --seed {seed}`",
                P::NAME,
                origin.name(),
                grid.size()
            ),
            None => format!("{start} (from {origin}), on this input:\n{grid}"),
        }
    }
}

/// A test's thread has 2 MB of stack, and a recursive search that a judge accepts needs hundreds.
pub(crate) fn on_large_stack<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "large-stack", any(unix, windows)))]
    return stacker::grow(if cfg!(target_pointer_width = "64") { 1 << 30 } else { 1 << 28 }, job);
    #[cfg(not(all(feature = "large-stack", any(unix, windows))))]
    job()
}

impl<P: Puzzle> fmt::Display for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.got {
            Ok(got) => write!(f, "expected {}, got {got}", self.expected)?,
            Err(message) => write!(f, "expected {}, panicked with {message:?}", self.expected)?,
        }
        write!(f, " (shrunk from {}), on this input:\n{}", self.origin, self.grid)
    }
}

/// `unwrap` prints this form, so it is the readable one.
impl<P: Puzzle> fmt::Debug for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<P: Puzzle> std::error::Error for Counterexample<P> {}
