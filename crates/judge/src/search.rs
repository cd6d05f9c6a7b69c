//! Looks for any failing input, from the cheapest and smallest to the largest.

use std::cell::RefCell;
use std::time::Duration;

use crate::problem::Batch;
use crate::session::{Judged, Session};
use crate::{Case, Host, Origin, Problem, Progress, Tally, Trial, Verdict, is_small};

/// The longest side in each stage of random cases, and the share of the budget at which it ends.
/// The rest is for the largest cases, which run however long they take.
const STAGES: [(usize, f64); 4] = [(8, 0.3), (20, 0.55), (70, 0.7), (400, 0.8)];

/// A failing trial, and the case that it came from.
pub type Found<Input> = (Origin, Trial<Input>);

pub struct Search<'a, P: Problem, H> {
    session: &'a Session<'a, P, H>,
    start: Duration,
    tally: RefCell<Tally>,
    /// A failure that ends the search.
    found: Option<Found<P::Input>>,
    /// A time-out on a large grid. Smaller grids go on, since a wrong answer would say more.
    too_slow: Option<Found<P::Input>>,
}

impl<'a, P: Problem, H: Host> Search<'a, P, H> {
    pub fn new(session: &'a Session<'a, P, H>) -> Self {
        Self {
            session,
            start: session.host.elapsed(),
            tally: RefCell::default(),
            found: None,
            too_slow: None,
        }
    }

    /// Runs the problem's own cases.
    pub async fn explore(&mut self, seed: u64, budget: Duration) -> Judged<(), H> {
        let (Session { problem, host, .. }, start) = (self.session, self.start);
        self.run(problem.cases(Batch::Tiny, seed)).await?;
        for (stage, (longest_side, share)) in (0..).zip(STAGES) {
            let cases = problem.cases(Batch::Random { stage, longest_side }, seed);
            self.run(cases.take_while(|_| host.elapsed() < start + budget.mul_f64(share))).await?;
            if stage == 0 {
                self.run(problem.cases(Batch::Thinnest, seed)).await?;
            }
        }
        // Later families come last, so that a stored seed still meets its cases in the same order.
        for (longest_side, _) in STAGES {
            self.run(problem.cases(Batch::Later { longest_side }, seed)).await?;
        }
        self.run(problem.cases(Batch::Largest, seed)).await
    }

    /// Runs the cases, unless a failure is known already.
    pub async fn run(&mut self, mut cases: impl Iterator<Item = Case<P::Input>>) -> Judged<(), H> {
        while self.found.is_none() {
            let suspects = self
                .session
                .until_found(cases.by_ref(), async |case| self.attempt(case).await)
                .await?;
            if suspects.is_empty() {
                break;
            }
            self.confirm(suspects).await?;
        }
        Ok(())
    }

    async fn attempt(&self, case: Case<P::Input>) -> Judged<Option<Found<P::Input>>, H> {
        let (origin, is_given) = (case.origin.clone(), case.is_given);
        let largest = self.too_slow.as_ref().map_or(usize::MAX, |(slow, _)| slow.size.area() / 16);
        let is_affordable = is_small(origin.size) || origin.size.area() <= largest;
        if !is_affordable {
            return Ok(None);
        }
        let Some(input) = self.session.helpers.admit(case).await? else {
            self.tally.borrow_mut().skipped.extend(is_given.then_some(origin));
            return Ok(None);
        };
        let trial = self.session.run_briefly(input).await?;
        if trial.verdict() != Verdict::Accepted {
            return Ok(Some((origin, trial)));
        }
        self.tally.borrow_mut().record(&origin, &trial);
        self.session.host.progress(Progress::Searching(self.tally.borrow().passed));
        Ok(None)
    }

    async fn confirm(&mut self, mut suspects: Vec<Found<P::Input>>) -> Judged<(), H> {
        // Other verdicts need no second run.
        suspects.sort_by_key(|(_, trial)| trial.verdict() == Verdict::TimeLimit);
        for (origin, mut trial) in suspects {
            let small = is_small(origin.size);
            if trial.verdict() == Verdict::TimeLimit {
                if !small && self.too_slow.is_some() {
                    continue;
                }
                self.session.host.progress(Progress::Confirming(origin.size));
                trial = self.session.run(trial.input).await?;
            }
            match trial.verdict() {
                Verdict::Accepted => self.tally.get_mut().record(&origin, &trial),
                Verdict::TimeLimit if !small => self.too_slow = Some((origin, trial)),
                _ => {
                    self.found = Some((origin, trial));
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> (Tally, Option<Found<P::Input>>) {
        let tally = Tally { refused: self.session.helpers.refused(), ..self.tally.into_inner() };
        (tally, self.found.or(self.too_slow))
    }
}
