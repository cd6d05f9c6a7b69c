//! The search behind every check: planned cases, bred ones, ever larger ones, and then shrinking.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use super::evidence::{Evidence, mismatch, say};
use super::shrinking::{quietly, shrink};
use super::watchdog::Watchdog;
use super::{Check, ladder};
use crate::cases::vary::{Answer, Child, Editor, Pool};
use crate::task::answers::caught;
use crate::task::{Case, Input, Task, choice};

/// Breeding starts from this many random inputs, with sides up to the second number.
const FOUNDERS: u64 = 200;
const FOUNDERS_SIDE: usize = 16;

/// The inputs to try, besides the tiny ones.
pub struct Plan {
    /// For the first and the second half of the random cases.
    pub longest_sides: [usize; 2],
    /// Large inputs on which even a naive solver is quick.
    pub brief: Vec<Case>,
    /// Large inputs that are tried if the solver proves fast enough.
    pub largest: Vec<Case>,
}

/// A solver with answers of type `A`, and what it is held to.
pub struct Search<'a, A> {
    settings: Check,
    task: &'a dyn Task,
    reference: &'a mut dyn FnMut(&Input) -> A,
    solver: &'a mut dyn FnMut(&Input) -> A,
    watchdog: Watchdog,
    /// Once a failure is being shrunk, the solver's panics are no longer printed.
    is_shrinking: bool,
}

pub struct Failure<A> {
    pub input: Input,
    pub expected: A,
    /// The solver's answer, or the message of its panic.
    pub got: Result<A, String>,
    /// The case that failed first, or that the failing one was bred from.
    pub origin: Case,
}

/// What is said of a failure once it has been shrunk.
#[derive(Clone)]
pub struct Report {
    /// Where it came from, and how far it was shrunk.
    history: String,
    pub evidence: Evidence,
}

type Tried<T, A> = Result<T, Box<Failure<A>>>;

impl<'a, A: PartialEq> Search<'a, A> {
    pub fn new(
        settings: Check,
        task: &'a dyn Task,
        reference: &'a mut dyn FnMut(&Input) -> A,
        solver: &'a mut dyn FnMut(&Input) -> A,
    ) -> Self {
        let watchdog = Watchdog::start(settings.patience);
        Self { settings, task, reference, solver, watchdog, is_shrinking: false }
    }

    /// `niche` says what a right answer counts as, in the breeding towards rare ones.
    pub fn try_all(&mut self, plan: Plan, niche: &mut dyn FnMut(A) -> Answer) -> Tried<(), A> {
        self.try_planned(plan.longest_sides, plan.brief)?;
        self.try_bred(niche)?;
        self.try_largest(&plan.largest)
    }

    /// Runs the solver on an input that came from a case, and returns its answer if that is right.
    pub fn attempt(&mut self, input: &Input, origin: &Case) -> Tried<A, A> {
        let expected = (self.reference)(input);
        let mut solve = || caught(|| (self.solver)(input));
        let got = self.watchdog.watching(input, &origin.origin, || {
            if self.is_shrinking { quietly(solve) } else { solve() }
        });
        if got.as_ref() == Ok(&expected) {
            return Ok(expected);
        }
        Err(Box::new(Failure { input: input.clone(), expected, got, origin: origin.clone() }))
    }

    /// A wrong answer stays a wrong answer while it shrinks, and a panic stays a panic.
    pub fn shrink(&mut self, mut failure: Box<Failure<A>>) -> (Box<Failure<A>>, Report) {
        let time = self.settings.shrinking_time;
        self.is_shrinking = true;
        let is_finished = shrink(self.task, failure.input.clone(), time, &mut |smaller| match self
            .attempt(smaller, &failure.origin)
        {
            Err(new) if new.got.is_ok() == failure.got.is_ok() => {
                failure = new;
                true
            }
            _ => false,
        });
        let origin = &failure.origin.origin;
        let history = if is_finished {
            format!("shrunk from {origin}")
        } else {
            format!("shrunk from {origin}, until its {time:?} were up")
        };
        let evidence = Evidence::of(&failure.input);
        (failure, Report { history, evidence })
    }

    /// Returns the answer, unless the judge could not give the case.
    fn try_case(&mut self, case: &Case) -> Tried<Option<A>, A> {
        let input = choice::input_of(self.task, case);
        input.map(|input| self.attempt(&input, case)).transpose()
    }

    fn try_planned(&mut self, longest_sides: [usize; 2], brief: Vec<Case>) -> Tried<(), A> {
        let Check { seed, cases, .. } = self.settings;
        let task = self.task;
        let random = (0..cases).map(|index| {
            let longest_side = longest_sides[usize::from(index >= cases / 2)];
            Case::drawn(choice::random(task, seed, index, longest_side))
        });
        let mut has_tried_any = false;
        for case in choice::tiny(task, seed).into_iter().chain(random).chain(brief) {
            has_tried_any |= self.try_case(&case)?.is_some();
        }
        assert!(has_tried_any, "the further rule refuses every board");
        Ok(())
    }

    fn try_bred(&mut self, niche: &mut dyn FnMut(A) -> Answer) -> Tried<(), A> {
        let Check { seed, cases, .. } = self.settings;
        let mut pool = Pool::new(Editor::new(self.task.form(None)), seed);
        let founders = cases.min(FOUNDERS) as usize;
        for case in choice::random_cases(self.task, seed, 0, FOUNDERS_SIDE).take(founders) {
            if let Some(input) = choice::input_of(self.task, &case) {
                let answer = self.attempt(&input, &case)?;
                pool.admit(&Child::founder(input, case), niche(answer));
            }
        }
        for _ in 0..cases {
            if let Some(child) = pool.breed() {
                let answer = self.attempt(&child.input, &child.tag)?;
                pool.admit(&child, niche(answer));
            }
        }
        Ok(())
    }

    fn try_largest(&mut self, cases: &[Case]) -> Tried<(), A> {
        let Check { full_size, growing_time, patience, .. } = self.settings;
        if full_size {
            return cases.iter().try_for_each(|case| self.try_case(case).map(drop));
        }
        // These inputs are meant to take seconds, which is then no sign of a hang.
        self.watchdog = Watchdog::start(patience.max(growing_time / 2));
        let given_up =
            ladder::climb::<A, Box<Failure<A>>>(self.task, cases, growing_time, &mut |case| {
                let start = Instant::now();
                let answer = self.try_case(case)?;
                Ok(ladder::Step { time: start.elapsed(), answer })
            })?;
        if given_up > 0 && growing_time > Duration::ZERO {
            say(&format!(
                "{given_up} of the {} largest inputs were tried only at a smaller size, to end within \
                 {growing_time:?}. An optimised build gets further, and `full_size(true)` tries them all.",
                cases.len()
            ));
        }
        Ok(())
    }
}

impl Report {
    /// The message of a failure with these answers.
    pub fn message<A: Debug>(&self, expected: &A, got: &Result<A, String>) -> String {
        format!("{} ({}), {}", mismatch(expected, got), self.history, self.evidence)
    }
}

/// A test's thread has 2 MB of stack, and a recursive search that a judge accepts needs hundreds.
pub fn on_large_stack<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "large-stack", any(unix, windows)))]
    return stacker::grow(if cfg!(target_pointer_width = "64") { 1 << 30 } else { 1 << 28 }, job);
    #[cfg(not(all(feature = "large-stack", any(unix, windows))))]
    job()
}
