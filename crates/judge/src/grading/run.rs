//! Runs one program on a whole test set.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use meltgrid_verify::task::Task;

use super::{Group, Test};
use crate::comparison::{Comparison, Ruling};
use crate::helpers::Helpers;
use crate::runs::Refused;
use crate::session::{Pace, until_found};
use crate::{Ending, Host, Judged, Limits, Outcome, Pending, Role, Settings, Verdict, is_small};

/// After this many time-outs at the full limit, large cases are put off.
const MOST_TIME_OUTS: usize = 2;
/// After the first, small cases get a moment each, until this many have needed more.
const MOST_BRIEF_TIME_OUTS: usize = 12;
/// Programs that share the machine slow each other, so each may run this much longer. One that needs
/// the extra time is measured again on its own.
const SHARING_ALLOWANCE: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Grade {
    /// The verdict on each test; `None` if it was not run to its end, after earlier time-outs.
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

/// Runs the host's program on the tests, the smallest first. After time-outs it leaves tests out, but
/// only those of a group that has lost its points already.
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
        grade: RefCell::new(grade),
        pace: Pace::default(),
        time_outs: Cell::new(0),
        brief_time_outs: Cell::new(0),
    };
    Box::pin(async move {
        let mut order = Vec::from_iter(0..tests.len());
        order.sort_by_key(|&index| tests[index].size.area());
        let run = async |index| grading.run_unless_put_off(index).await.map(|()| None::<()>);
        until_found(host, order.into_iter(), run).await?;
        for group in groups {
            grading.settle(group).await?;
        }
        Ok(grading.grade.into_inner())
    })
}

struct Grading<'a> {
    task: &'a dyn Task,
    host: &'a dyn Host,
    settings: &'a Settings,
    tests: &'a [Test],
    grade: RefCell<Grade>,
    pace: Pace,
    time_outs: Cell<usize>,
    brief_time_outs: Cell<usize>,
}

impl Grading<'_> {
    async fn run_unless_put_off(&self, index: usize) -> Judged<()> {
        let is_small = is_small(self.tests[index].size);
        if is_small && self.time_outs.get() > 0 {
            if self.brief_time_outs.get() < MOST_BRIEF_TIME_OUTS {
                self.run(index, self.pace.brief_limit(self.settings.limits.time)).await?;
            }
        } else if self.time_outs.get() < MOST_TIME_OUTS {
            self.run(index, self.full_time(index)).await?;
        }
        Ok(())
    }

    /// A group must not lose its points to another group's time-outs, so its own tests that were put off
    /// are run until one of them fails.
    async fn settle(&self, group: &Group) -> Judged<()> {
        let verdict = |index: usize| self.grade.borrow().verdicts[index];
        let has_failed = |&index: &usize| verdict(index).is_some_and(|it| it != Verdict::Accepted);
        for &index in &group.tests {
            if verdict(index).is_none() && !group.tests.iter().any(has_failed) {
                self.run(index, self.full_time(index)).await?;
            }
        }
        Ok(())
    }

    fn full_time(&self, index: usize) -> Duration {
        let limit = self.settings.limits.time;
        if is_small(self.tests[index].size) { limit } else { limit.mul_f64(SHARING_ALLOWANCE) }
    }

    /// A test gets no verdict from running out of less than the full time.
    async fn run(&self, index: usize, time: Duration) -> Judged<()> {
        let test = &self.tests[index];
        let mut limits = self.settings.limits;
        limits.output_bytes += 2 * test.output.len();
        let allowed = Limits { time, ..limits };
        let mut outcome = self.host.run(Role::Program, test.input.clone(), allowed).await?;
        if outcome.ending == Ending::OutOfTime && time < limits.time {
            self.brief_time_outs.update(|count| count + 1);
            return Ok(());
        }
        if outcome.ending != Ending::OutOfTime && outcome.time > limits.time {
            outcome = self.host.run_alone(test.input.clone(), limits).await?;
        }
        self.pace.record(test.size, &outcome);
        if outcome.ending == Ending::OutOfTime {
            self.time_outs.update(|count| count + 1);
        }
        let is_right = outcome.ending == Ending::Finished
            && is_right(self.task, self.host, self.settings, test, &outcome).await?;
        let mut grade = self.grade.borrow_mut();
        grade.verdicts[index] = Some(Verdict::of(&outcome, is_right));
        grade.refused = grade.refused.or(outcome.refusal.map(|it| it.of).filter(|_| !is_right));
        grade.time = grade.time.max(outcome.time);
        grade.memory_bytes = grade.memory_bytes.max(outcome.memory_bytes);
        Ok(())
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
