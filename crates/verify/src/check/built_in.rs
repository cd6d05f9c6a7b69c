//! Checks a solver of a built-in puzzle against proven answers.

use std::fmt;
use std::path::Path;

use super::Check;
use super::search::{Failure, Plan, Report, Search, on_large_stack};
use crate::cases::vary::Answer;
use crate::task::{Input, choice};
use crate::{Case, Puzzle};

/// Runs a solver on the edge cases, the samples, every family up to the judge's largest size, and grids
/// bred towards rare answers, all within the judge's constraints. It shrinks the first input on which the solver answers
/// wrongly or panics.
///
/// The solver returns the number that the judge expects, and is held to a
/// [proven answer](Puzzle::expected). As on a judge, it gets a large stack. One that never returns
/// cannot be stopped, but its input is printed to standard error. [`Check`] has the settings.
pub fn check<P: Puzzle>(solver: impl FnMut(&P::Grid) -> u32) -> Result<(), Counterexample<P>> {
    Check::new().run(solver)
}

/// The smallest input found on which a solver fails. It prints ready to paste, if it is short enough.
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
    report: Report,
}

impl<P: Puzzle> Counterexample<P> {
    /// A temporary file that holds the input, unless it could not be written.
    pub fn file(&self) -> Option<&Path> {
        self.report.evidence.file()
    }

    pub(super) fn new((failure, report): (Box<Failure<u32>>, Report)) -> Self {
        let Failure { input, expected, got, origin } = *failure;
        Self { grid: input.get::<P::Grid>().clone(), expected, got, origin: origin.into(), report }
    }
}

impl Check {
    /// Checks a solver.
    pub fn run<P: Puzzle>(
        self,
        mut solver: impl FnMut(&P::Grid) -> u32,
    ) -> Result<(), Counterexample<P>> {
        let plan = self.plan::<P>();
        let reference = &mut proven::<P>;
        let solver = &mut |input: &Input| solver(input.get());
        let mut search = Search::new(self, P::task(), reference, solver);
        on_large_stack(|| {
            let tried = search.try_all(plan, &mut |answer| Answer::of_text(&answer.to_string()));
            tried.map_err(|failure| Counterexample::new(search.shrink(failure)))
        })
    }

    fn plan<P: Puzzle>(self) -> Plan {
        let mut brief = choice::thinnest(P::task(), self.seed);
        for &(family, size) in P::LARGE_BUT_BRIEF {
            brief.push(*Case::<P>::of_family(family, size, self.seed).0);
        }
        Plan { longest_sides: [12, 70], brief, largest: choice::largest(P::task(), self.seed) }
    }
}

/// The number that a solver is held to.
pub(super) fn proven<P: Puzzle>(input: &Input) -> u32 {
    P::printed(P::expected(input.get()))
}

impl<P: Puzzle> fmt::Display for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report.message(&self.expected, &self.got))
    }
}

/// `unwrap` prints this form, so it is the readable one.
impl<P: Puzzle> fmt::Debug for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<P: Puzzle> std::error::Error for Counterexample<P> {}
