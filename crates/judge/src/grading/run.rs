//! Runs one program on a whole test set.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use meltgrid_verify::task::Task;

use super::preview::{Preview, previews};
use super::{Group, Test};
use crate::comparison::{Comparison, Ruling};
use crate::helpers::Helpers;
use crate::runs::Refused;
use crate::session::{Pace, until_found};
use crate::{Ending, Host, Judged, Limits, Outcome, Pending, Role, Settings, Verdict, is_small};

/// After a time-out, the small tests of a lost group get a moment each, until this many have needed more.
const MOST_BRIEF_TIME_OUTS: usize = 12;
/// Programs that share the machine slow each other, so each may run this much longer. One that needs
/// the extra time is measured again on its own.
const SHARING_ALLOWANCE: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Grade {
    /// The verdict on each test; `None` if it was not run to its end, after an earlier time-out.
    pub verdicts: Vec<Option<Verdict>>,
    /// The most processor time.
    pub time: Duration,
    /// The most memory, in bytes.
    pub memory_bytes: u64,
    /// What it was refused in a run that failed.
    pub refused: Option<Refused>,
}

impl Grade {
    /// The verdict on the first test that failed, if any did.
    pub fn verdict(&self) -> Verdict {
        let mut verdicts = self.verdicts.iter().flatten().copied();
        verdicts.find(|&verdict| verdict != Verdict::Accepted).unwrap_or(Verdict::Accepted)
    }
}

/// Runs the host's program on the tests, the smallest first. After a time-out it leaves tests out, but only those
/// of a group that has lost its points already.
pub fn grade<'a>(
    task: &'a dyn Task,
    host: &'a dyn Host,
    settings: &'a Settings,
    tests: &'a [Test],
    groups: &'a [Group],
) -> Pending<'a, Grade> {
    let grade = Grade {
        verdicts: vec![None; tests.len()],
        time: Duration::ZERO,
        memory_bytes: 0,
        refused: None,
    };
    let grading = Grading {
        task,
        host,
        settings,
        tests,
        groups,
        grade: RefCell::new(grade),
        pace: Pace::default(),
        brief_time_outs: Cell::new(0),
    };
    Box::pin(async move {
        grading.take_previews().await?;
        let mut order =
            Vec::from_iter((0..tests.len()).filter(|&test| grading.verdict(test).is_none()));
        order.sort_by_key(|&test| tests[test].size.area());
        let run = async |test| {
            if let Some(time) = grading.time_for(test) {
                grading.run(test, time).await?;
            }
            Ok(None::<()>)
        };
        until_found(host, order.into_iter(), run).await?;
        Ok(grading.grade.into_inner())
    })
}

struct Grading<'a> {
    task: &'a dyn Task,
    host: &'a dyn Host,
    settings: &'a Settings,
    tests: &'a [Test],
    groups: &'a [Group],
    grade: RefCell<Grade>,
    pace: Pace,
    brief_time_outs: Cell<usize>,
}

impl Grading<'_> {
    fn verdict(&self, test: usize) -> Option<Verdict> {
        self.grade.borrow().verdicts[test]
    }

    /// In each group, the slowest warm pass and the slowest warm failure are repeated in fresh processes. So only
    /// a fresh run ever costs a group its points, or gives a figure of time or memory. If one of them ends
    /// otherwise or comes near the memory limit, warm runs do not stand for this program, and none counts.
    async fn take_previews(&self) -> Judged<()> {
        let previews =
            previews(self.task, self.host, self.settings, self.tests, self.groups).await?;
        for group in self.groups {
            for verdict in [Verdict::Accepted, Verdict::WrongAnswer] {
                let is_one =
                    |it: &&Preview| it.verdict == verdict && group.tests.contains(&it.test);
                let Some(witness) = previews.iter().find(is_one) else { continue };
                let is_borne_out =
                    self.run(witness.test, self.full_time(witness.test)).await? == Some(verdict);
                let has_room = self.grade.borrow().memory_bytes
                    < (self.settings.limits.memory_mb << 20) / 4 * 3;
                if !is_borne_out || !has_room {
                    return Ok(());
                }
            }
        }
        for Preview { test, verdict, .. } in previews {
            self.grade.borrow_mut().verdicts[test] = Some(verdict);
        }
        Ok(())
    }

    /// `None` if the test is not worth a run.
    fn time_for(&self, test: usize) -> Option<Duration> {
        let has_failed =
            |&other: &usize| self.verdict(other).is_some_and(|it| it != Verdict::Accepted);
        let may_earn =
            |group: &Group| group.tests.contains(&test) && !group.tests.iter().any(has_failed);
        let has_timed_out = self.grade.borrow().verdicts.contains(&Some(Verdict::TimeLimit));
        if !has_timed_out || self.groups.iter().any(may_earn) {
            return Some(self.full_time(test));
        }
        let is_cheap =
            is_small(self.tests[test].size) && self.brief_time_outs.get() < MOST_BRIEF_TIME_OUTS;
        is_cheap.then(|| self.pace.brief_limit(self.settings.limits.time))
    }

    fn full_time(&self, test: usize) -> Duration {
        let limit = self.settings.limits.time;
        if is_small(self.tests[test].size) { limit } else { limit.mul_f64(SHARING_ALLOWANCE) }
    }

    /// A test gets no verdict from running out of less than the full time.
    async fn run(&self, index: usize, time: Duration) -> Judged<Option<Verdict>> {
        let test = &self.tests[index];
        let mut limits = self.settings.limits;
        limits.output_bytes += 2 * test.output.len();
        let allowed = Limits { time, ..limits };
        let mut outcome = self.host.run(Role::Program, test.input.clone(), allowed).await?;
        if outcome.ending == Ending::OutOfTime && time < limits.time {
            self.brief_time_outs.update(|count| count + 1);
            return Ok(None);
        }
        if outcome.ending != Ending::OutOfTime && outcome.time > limits.time {
            outcome = self.host.run_alone(test.input.clone(), limits).await?;
        }
        self.pace.record(test.size, &outcome);
        let is_right = outcome.ending == Ending::Finished
            && is_right(self.task, self.host, self.settings, test, &outcome).await?;
        let mut grade = self.grade.borrow_mut();
        let verdict = Verdict::of(&outcome, is_right);
        grade.verdicts[index] = Some(verdict);
        grade.refused = grade.refused.or(outcome.refusal.map(|it| it.of).filter(|_| !is_right));
        grade.time = grade.time.max(outcome.time);
        grade.memory_bytes = grade.memory_bytes.max(outcome.memory_bytes);
        Ok(Some(verdict))
    }
}

/// Whether a run that finished printed a test's answer.
pub(super) async fn is_right(
    task: &dyn Task,
    host: &dyn Host,
    settings: &Settings,
    test: &Test,
    outcome: &Outcome,
) -> Judged<bool> {
    if let Some(ruling) = Comparison::of(task.facts()).at_once(&outcome.stdout, &test.output) {
        return Ok(ruling == Ruling::Right);
    }
    let helpers = Helpers::new(task, host, settings.helper_limits);
    let input = test.parsed(task);
    Ok(helpers.ask_the_checker(&input, &outcome.stdout, &test.output).await? == Ruling::Right)
}
