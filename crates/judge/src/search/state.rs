//! The state of a search, and how it runs cases until one fails.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use meltgrid_verify::task::{Case, Origin, choice};

use crate::findings::output::odd_spacing;
use crate::session::Session;
use crate::trial::SMALL_AREA;
use crate::warm::Warm;
use crate::{Judged, Progress, Role, Tally, Trial, Verdict, is_small};

/// A failing trial, and the case that it came from.
pub struct Found {
    pub origin: Origin,
    pub trial: Trial,
    /// Whether it has failed in a second run already.
    pub is_repeated: bool,
}

pub struct Search<'a> {
    pub(super) session: &'a Session<'a>,
    pub(super) warm: Rc<Warm<'a>>,
    pub(super) start: Duration,
    pub(super) tally: RefCell<Tally>,
    /// A failure that ends the search.
    pub(super) found: Option<Found>,
    /// A time-out on a large grid. Smaller grids go on, since a wrong answer would say more.
    pub(super) too_slow: Option<Found>,
}

impl<'a> Search<'a> {
    pub fn new(session: &'a Session<'a>) -> Self {
        Self {
            session,
            warm: Rc::new(Warm::new(session)),
            start: session.host.elapsed(),
            tally: RefCell::default(),
            found: None,
            too_slow: None,
        }
    }

    /// Runs the cases, unless a failure is known already.
    pub async fn run(&mut self, cases: impl Iterator<Item = Case>) -> Judged<()> {
        self.run_jobs(&mut cases.map(|case| (case, None)), &|_, _| ()).await
    }

    pub(super) async fn run_until(
        &mut self,
        cases: impl Iterator<Item = Case>,
        deadline: Duration,
    ) -> Judged<()> {
        let host = self.session.host;
        self.run(cases.take_while(|_| host.elapsed() < deadline)).await
    }

    /// A job is a case, with its answer if the case was admitted and answered already.
    pub(super) async fn run_jobs(
        &mut self,
        jobs: &mut dyn Iterator<Item = (Case, Option<String>)>,
        on_pass: &dyn Fn(Origin, Trial),
    ) -> Judged<()> {
        while self.found.is_none() {
            let attempt = async |(case, answer)| self.attempt(case, answer, on_pass).await;
            let suspects = self.session.until_found(&mut *jobs, attempt).await?;
            if suspects.is_empty() {
                break;
            }
            self.confirm(suspects).await?;
        }
        Ok(())
    }

    async fn attempt(
        &self,
        case: Case,
        answer: Option<String>,
        on_pass: &dyn Fn(Origin, Trial),
    ) -> Judged<Option<Found>> {
        let origin = case.origin.clone();
        let is_given = case.is_given;
        let is_affordable = origin.size.area() <= self.largest_area();
        if !is_affordable {
            return Ok(None);
        }
        let trial = match answer {
            Some(answer) => self.run_answered(case, answer).await?,
            None => match self.session.helpers.admit(case).await? {
                Some(input) => Some(self.session.run(input).await?),
                None => None,
            },
        };
        let Some(mut trial) = trial else {
            self.tally.borrow_mut().skipped.extend(is_given.then_some(origin));
            return Ok(None);
        };
        if self.session.excuses(trial.size, &trial.outcome) {
            self.tally.borrow_mut().record_overflow(origin);
            return Ok(None);
        }
        // A clock also runs while the computer is busy or asleep, so one time-out by it is not enough.
        // A hard input gets its second run in `confirm`.
        let is_hang =
            trial.verdict() == Verdict::TimeLimit && !self.session.may_be_hard(&trial.input);
        if self.session.blind_spots.time && is_hang {
            let again = self.session.run_briefly(trial.input.clone()).await?;
            if again.verdict() != Verdict::TimeLimit {
                trial = again;
            }
        }
        if trial.verdict() != Verdict::Accepted {
            return Ok(Some(Found { origin, trial, is_repeated: false }));
        }
        let mut tally = self.tally.borrow_mut();
        tally.record(&origin, &trial);
        if tally.odd_spacing.is_none() {
            tally.odd_spacing = odd_spacing(self.session.task.facts(), &trial);
        }
        drop(tally);
        self.session.host.progress(Progress::Searching(self.tally.borrow().passed));
        on_pass(origin, trial);
        Ok(None)
    }

    /// A fresh run on a case whose answer is known; `None` if the case proves invalid. Before a failure
    /// counts, fresh runs of the helpers repeat what warm ones may have said.
    async fn run_answered(&self, case: Case, answer: String) -> Judged<Option<Trial>> {
        let Some(input) = choice::input_of(self.session.task, &case) else { return Ok(None) };
        let helpers = &self.session.helpers;
        let mut trial = self.session.run_knowing(input, answer).await?;
        let is_in_doubt = |role: Role, trial: &Trial| trial.failed() && self.warm.was_ever_on(role);
        if is_in_doubt(Role::Validator, &trial) && helpers.refusal(&trial.input).await?.is_some() {
            self.warm.give_up(Role::Validator);
            return Ok(None);
        }
        if is_in_doubt(Role::Reference, &trial) {
            let answer = helpers.answer(&trial.input).await?;
            trial = self.session.trial(trial.input, answer, trial.outcome).await?;
            if !trial.failed() {
                // The two runs differ either by being warm or by chance, and chance is the reference's fault.
                self.warm.give_up(Role::Reference);
                self.session.settle_answer(&mut trial).await?;
            }
        }
        Ok(Some(trial))
    }

    pub(super) fn has_time(&self, deadline: Duration) -> bool {
        self.found.is_none() && self.session.host.elapsed() < deadline
    }

    /// After a time-out, grids of about that size would only cost the same wait again.
    fn largest_area(&self) -> usize {
        let below = |slow: &Found| SMALL_AREA.max(slow.origin.size.area() / 16);
        self.too_slow.as_ref().map_or(usize::MAX, below)
    }

    /// Picks the failure to report. A time-out on a large grid may be due to the runs beside it, which
    /// share its caches, so that case is timed again on its own. It is forgiven only if it then passes
    /// twice and comes near the limit; a program that passes with ease has an unstable hang.
    async fn confirm(&mut self, mut suspects: Vec<Found>) -> Judged<()> {
        suspects.sort_by_key(|found| found.trial.verdict() == Verdict::TimeLimit);
        for found in suspects {
            let limit = self.session.settings.limits.time;
            let size = found.origin.size;
            let may_be_hard = self.session.may_be_hard(&found.trial.input);
            if found.trial.verdict() != Verdict::TimeLimit || !may_be_hard {
                self.found = Some(found);
                break;
            }
            if self.too_slow.is_some() {
                continue;
            }
            self.session.host.progress(Progress::Confirming(found.origin.size));
            let mut again = self.session.run(found.trial.input.clone()).await?;
            if !again.failed()
                && again.outcome.time < limit / 3
                && found.trial.outcome.time >= limit
            {
                self.found = Some(found);
                break;
            }
            if !again.failed() {
                again = self.session.run(again.input).await?;
            }
            let Found { origin, .. } = found;
            match again.verdict() {
                Verdict::Accepted => {
                    self.tally.get_mut().record(&origin, &again);
                    self.tally.get_mut().near_limit = Some(origin);
                }
                Verdict::TimeLimit if !is_small(size) => {
                    self.too_slow = Some(Found { origin, trial: again, is_repeated: true })
                }
                verdict => {
                    let is_repeated = verdict == Verdict::TimeLimit;
                    self.found = Some(Found { origin, trial: again, is_repeated });
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> (Tally, Option<Found>) {
        let mut tally = self.tally.into_inner();
        tally.refused = self.session.helpers.refused();
        (tally, self.found.or(self.too_slow))
    }
}
