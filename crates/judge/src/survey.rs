//! Runs of a failing program on many inputs, from which patterns are read.

use std::cell::{Ref, RefCell};
use std::time::Duration;

use crate::problem::Batch;
use crate::session::{Judged, Session};
use crate::{Case, Ending, Host, Problem, Trial, Verdict};

/// How many small inputs make a spread. Fewer do if time runs out.
const SPREAD: usize = 160;
/// The findings do not depend on the search's seed.
pub const SEED: u64 = 1;

pub struct Survey<'a, P: Problem, H> {
    pub session: &'a Session<'a, P, H>,
    pub failure: &'a Trial<P::Input>,
    /// The failure first. No input is there twice.
    trials: RefCell<Vec<Trial<P::Input>>>,
    deadline: Duration,
}

impl<'a, P: Problem, H: Host> Survey<'a, P, H> {
    pub fn new(
        session: &'a Session<'a, P, H>,
        failure: &'a Trial<P::Input>,
        deadline: Duration,
    ) -> Self {
        Self { session, failure, trials: RefCell::new(vec![failure.clone()]), deadline }
    }

    pub fn trials(&self) -> Ref<'_, [Trial<P::Input>]> {
        Ref::map(self.trials.borrow(), Vec::as_slice)
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.session.host.elapsed())
    }

    /// The run on an input, made now unless it was made before; `None` if time has run out or the
    /// run tells nothing.
    pub async fn trial(&self, input: P::Input) -> Judged<Option<Trial<P::Input>>, H> {
        if let Some(known) = self.trials().iter().find(|trial| trial.input == input) {
            return Ok(Some(known.clone()));
        }
        if self.time_left().is_zero() {
            return Ok(None);
        }
        let mut trial = self.session.run_briefly(input).await?;
        if trial.expected.is_none() && trial.outcome.ending != Ending::Finished {
            trial.expected = self.session.helpers.answer(&trial.input).await?;
        }
        // A program that is slow on large grids has not shown the failure in question there.
        let is_merely_slow = trial.verdict() == Verdict::TimeLimit
            && !crate::is_small(trial.size)
            && self.failure.verdict() != Verdict::TimeLimit;
        if trial.expected.is_none()
            || is_merely_slow
            || self.session.excuses(trial.size, &trial.outcome)
        {
            return Ok(None);
        }
        self.trials.borrow_mut().push(trial.clone());
        Ok(Some(trial))
    }

    /// Runs the cases that are wanted, until `stops` holds for one or time runs out.
    pub async fn run(
        &self,
        cases: impl Iterator<Item = Case<P::Input>>,
        is_wanted: impl Fn(&P::Input) -> bool,
        stops: impl Fn(&Trial<P::Input>) -> bool,
    ) -> Judged<(), H> {
        let attempt = async |case: Case<P::Input>| {
            let Some(input) = (case.make)().filter(&is_wanted) else { return Ok(None) };
            if self.session.helpers.refusal(&input).await?.is_some() {
                return Ok(None);
            }
            Ok(self.trial(input).await?.filter(&stops).map(drop))
        };
        self.session
            .until_found(cases.take_while(|_| !self.time_left().is_zero()), attempt)
            .await
            .map(drop)
    }

    /// Runs small inputs of every kind, for up to half the time that is left.
    pub async fn spread(&self) -> Judged<(), H> {
        let (problem, reserve) = (self.session.problem, self.time_left() / 2);
        let random =
            problem.cases(Batch::Random { stage: 0, longest_side: 16 }, SEED).take(4 * SPREAD);
        let is_enough = |_: &Trial<P::Input>| {
            let trials = self.trials();
            let never_answers = trials.len() >= SPREAD / 8
                && trials.iter().all(|trial| trial.outcome.ending != Ending::Finished);
            trials.len() >= SPREAD || never_answers || self.time_left() < reserve
        };
        self.run(problem.cases(Batch::Tiny, SEED).chain(random), |_| true, is_enough).await
    }
}
