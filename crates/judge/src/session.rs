//! Asks the host for runs, one or several at a time.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::{join, join_all};

use crate::helpers::Helpers;
use crate::{Ending, Error, Host, Limits, Problem, Role, Settings, Trial, is_small};

pub type Judged<T, H> = Result<T, Error<<H as Host>::Error>>;

pub struct Session<'a, P: Problem, H> {
    pub helpers: Helpers<'a, P, H>,
    pub problem: &'a P,
    pub host: &'a H,
    pub limits: Limits,
    start_up: Cell<Duration>,
}

impl<'a, P: Problem, H: Host> Session<'a, P, H> {
    pub fn new(problem: &'a P, host: &'a H, settings: &Settings) -> Self {
        let helpers = Helpers::new(problem, host, settings.helper_limits);
        Self { helpers, problem, host, limits: settings.limits, start_up: Cell::default() }
    }

    /// The longest that a small grid has taken, which is about the program's start-up time.
    pub fn start_up(&self) -> Duration {
        self.start_up.get()
    }

    /// Runs under the full limits.
    pub async fn run(&self, input: P::Input) -> Judged<Trial<P::Input>, H> {
        self.run_within(input, self.limits).await
    }

    /// Gives a small grid less time, so that a hang costs little. A time-out is then only a
    /// suspicion, until [`Self::run`] confirms it.
    pub async fn run_briefly(&self, input: P::Input) -> Judged<Trial<P::Input>, H> {
        let slack =
            (self.limits.time / 10).clamp(Duration::from_millis(50), Duration::from_millis(300));
        let mut limits = self.limits;
        if is_small(self.problem.size(&input)) {
            limits.time = limits.time.min(slack + 3 * self.start_up());
        }
        self.run_within(input, limits).await
    }

    /// Fills in the answer of a failure that needed none, and makes sure of one that did.
    pub async fn settle_answer(&self, trial: &mut Trial<P::Input>) -> Judged<(), H> {
        if self.problem.has_reference() {
            match &trial.expected {
                Some(answer) => self.helpers.vouch_for(&trial.input, answer).await?,
                None => trial.expected = self.helpers.answer(&trial.input).await?,
            }
        }
        Ok(())
    }

    async fn run_within(&self, input: P::Input, mut limits: Limits) -> Judged<Trial<P::Input>, H> {
        let size = self.problem.size(&input);
        limits.output_bytes += self.problem.output_room(size);
        // A built-in answer is worked out while the program runs.
        let run = self.host.run(Role::Program, input.to_string(), limits);
        let (outcome, mut expected) = join(run, async { self.problem.expected(&input) }).await;
        let outcome = outcome.map_err(Error::Host)?;
        if expected.is_none() && outcome.ending == Ending::Finished {
            expected = self.helpers.answer(&input).await?;
        }
        if is_small(size) && outcome.ending == Ending::Finished {
            self.start_up.set(self.start_up().max(outcome.time));
        }
        Ok(Trial { input, size, expected, outcome })
    }

    /// Works through the jobs in all slots until one gives a result. Those that were under way are
    /// finished too, so there can be several results, which are in the order of their jobs.
    pub async fn until_found<Job, Found>(
        &self,
        jobs: impl Iterator<Item = Job>,
        attempt: impl AsyncFn(Job) -> Judged<Option<Found>, H>,
    ) -> Judged<Vec<Found>, H> {
        let (jobs, stop) = (RefCell::new(jobs.enumerate()), Cell::new(false));
        let next = || if stop.get() { None } else { jobs.borrow_mut().next() };
        let work = async |_| {
            while let Some((index, job)) = next() {
                if let Some(found) = attempt(job).await.transpose() {
                    stop.set(true);
                    return Some((index, found));
                }
            }
            None
        };
        let workers = join_all((0..self.host.slots().max(1)).map(&work)).await;
        let mut found: Vec<(usize, Judged<Found, H>)> = workers.into_iter().flatten().collect();
        found.sort_by_key(|&(index, _)| index);
        found.into_iter().map(|(_, found)| found).collect()
    }
}
