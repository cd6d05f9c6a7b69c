//! Checks a solver of a built-in puzzle against proven answers.

use std::fmt;

use super::Check;
use super::search::{Plan, Subject};
use crate::cases::vary::Answer;
use crate::task::choice;
use crate::{Case, Puzzle};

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

impl Check {
    /// Checks a solver.
    pub fn run<P: Puzzle>(
        self,
        mut solver: impl FnMut(&P::Grid) -> u32,
    ) -> Result<(), Counterexample<P>> {
        let mut large = choice::thinnest(P::task(), self.seed);
        for &(family, size) in P::LARGE_BUT_BRIEF {
            large.push(*Case::<P>::of_family(family, size, self.seed).0);
        }
        if self.full_size {
            large.extend(choice::largest(P::task(), self.seed));
        }
        let plan = Plan { task: P::task(), longest_sides: [12, 70], large };
        let subject = Subject {
            reference: &mut |input| P::printed(P::expected(input.get())),
            solver: &mut |input| solver(input.get()),
            niche: &mut |answer| Answer::of_text(&answer.to_string()),
        };
        self.search(plan, subject).map_err(|failure| Counterexample {
            grid: failure.input.get::<P::Grid>().clone(),
            expected: failure.expected,
            got: failure.got,
            origin: failure.origin.into(),
        })
    }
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
