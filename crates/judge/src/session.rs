//! Asks the host for runs, one or several at a time.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::{join, join_all};
use meltgrid_grid::Size;
use meltgrid_verify::cases::vary::Editor;
use meltgrid_verify::task::answers::expected;
use meltgrid_verify::task::{Case, Input, Origin, Task, choice};

use crate::comparison::Comparison;
use crate::error::Judged;
use crate::helpers::Helpers;
use crate::trial::TINY_AREA;
use crate::{BlindSpots, Ending, Host, Outcome, Role, Runtime, Settings, Trial, is_small};

/// So few cells make no work, however large the numbers beside them.
const FEW_CELLS: usize = 16;
/// From so many cells times rounds, a plain program in a slow language may need seconds.
const MUCH_WORK: u64 = 25_000;

/// About how long it takes us to draw, answer and print a cell.
const WORK_FOR_A_CELL: Duration = Duration::from_nanos(50);

pub struct Session<'a> {
    pub task: &'a dyn Task,
    pub host: &'a dyn Host,
    pub settings: &'a Settings,
    pub helpers: Helpers<'a>,
    pub editor: Editor,
    pub pace: Pace,
    pub blind_spots: BlindSpots,
    pub lacks_sanitizers: Cell<bool>,
    /// Whether some experiment was cut short.
    pub ran_out_of_time: Cell<bool>,
    /// Whether the timings of a slow program showed neither its algorithm nor its language to be the cause.
    pub is_slowness_unexplained: Cell<bool>,
    /// The program's processor time so far, and an estimate of our own.
    own_work: Cell<Duration>,
    /// When the report is due. No experiment starts after that.
    pub report_due: Cell<Duration>,
}

impl<'a> Session<'a> {
    pub fn new(task: &'a dyn Task, host: &'a dyn Host, settings: &'a Settings) -> Self {
        let helpers = Helpers::new(task, host, settings.helper_limits);
        Self {
            task,
            host,
            settings,
            helpers,
            editor: Editor::new(task.form(None)),
            pace: Pace::default(),
            blind_spots: host.blind_spots(),
            lacks_sanitizers: Cell::new(false),
            ran_out_of_time: Cell::new(false),
            is_slowness_unexplained: Cell::new(false),
            own_work: Cell::default(),
            report_due: Cell::new(Duration::MAX),
        }
    }

    /// The end of a span of time from now, or when the report is due if that is sooner.
    pub fn within(&self, span: Duration) -> Duration {
        self.report_due.get().min(self.host.elapsed() + span)
    }

    /// The processor time that all cases have taken. Unlike the clock, it is the same on a busy machine.
    pub fn work(&self) -> Duration {
        self.own_work.get() + self.helpers.time_of_the_reference.get()
    }

    pub fn time_left(&self) -> Duration {
        self.report_due.get().saturating_sub(self.host.elapsed())
    }

    /// Runs under the full limits.
    pub async fn run(&self, input: Input) -> Judged<Trial> {
        self.run_for(input, self.settings.limits.time, None).await
    }

    /// The same, for an input whose answer is known already.
    pub async fn run_knowing(&self, input: Input, answer: String) -> Judged<Trial> {
        self.run_for(input, self.settings.limits.time, Some(answer)).await
    }

    /// Gives a small grid less time, so that a hang costs little. A time-out is then only a
    /// suspicion, and never a verdict until [`Self::run`] confirms it.
    pub async fn run_briefly(&self, input: Input) -> Judged<Trial> {
        let time = self.brief_limit(input.size());
        self.run_for(input, time, None).await
    }

    /// Whether a right program may need its time on this input. A small grid can be among the largest that a
    /// puzzle has, or come with a thousand rounds.
    pub fn may_be_hard(&self, input: &Input) -> bool {
        let area = input.size().area();
        let is_among_the_largest =
            area > TINY_AREA && 2 * area > self.task.facts().largest_size.area();
        let work = (area as u64).saturating_mul(self.task.weight(input));
        let has_many_rounds = area > FEW_CELLS && work >= MUCH_WORK;
        !is_small(input.size()) || is_among_the_largest || has_many_rounds
    }

    pub fn brief_limit(&self, size: Size) -> Duration {
        let full = self.settings.limits.time;
        if is_small(size) { self.pace.brief_limit(full) } else { full }
    }

    /// A case again, at about another size. One of a family is drawn again, and one that the search made
    /// is resized from its `input`.
    pub fn resized(&self, origin: &Origin, input: &Input, size: Size) -> Option<Case> {
        let Some(how) = origin.resizing else {
            return Some(Case::drawn(choice::resized(self.task, origin.recipe?, size)));
        };
        let resized = self.editor.resized(&self.editor.form().draft(input), size, how)?;
        Some(Case::made(origin.varied(resized.size(), how), resized))
    }

    /// The inputs of those cases that the puzzle's judge could give, each with its origin.
    pub fn drawn(
        &self,
        cases: impl IntoIterator<Item = Case>,
    ) -> impl Iterator<Item = (Origin, Input)> {
        cases
            .into_iter()
            .filter_map(|case| Some((case.origin.clone(), choice::input_of(self.task, &case)?)))
    }

    pub fn runtime(&self) -> Option<Runtime> {
        self.settings.source.as_ref().map(|source| source.runtime)
    }

    /// Whether the program is of a language that starts at once. Experiments can then afford more runs.
    pub fn is_native(&self) -> bool {
        matches!(self.runtime(), Some(Runtime::C | Runtime::Rust))
    }

    /// Whether a run only filled a stack that is smaller than a judge's, and so shows nothing.
    pub fn excuses(&self, size: Size, outcome: &Outcome) -> bool {
        self.blind_spots.stack && outcome.ending == Ending::OutOfStack && size.area() > TINY_AREA
    }

    /// Runs with no regard for the answer.
    pub async fn outcome(&self, role: Role, input: &Input, time: Duration) -> Judged<Outcome> {
        let mut limits = self.settings.limits;
        limits.time = time;
        limits.output_bytes += self.task.facts().output_room(input.size());
        self.host.run(role, input.to_string(), limits).await
    }

    /// A crash is a failure whatever the answer, so its expected answer is computed only now, for the
    /// report. For a wrong answer, the reference runs again to confirm it.
    pub async fn settle_answer(&self, trial: &mut Trial) -> Judged<()> {
        if self.task.facts().has_reference() {
            match &trial.expected {
                Some(answer) => self.helpers.vouch_for(&trial.input, answer).await?,
                None => trial.expected = self.helpers.answer(&trial.input).await?,
            }
        }
        Ok(())
    }

    pub async fn run_for(
        &self,
        input: Input,
        time: Duration,
        known: Option<String>,
    ) -> Judged<Trial> {
        // A built-in answer is worked out while the program runs.
        let run = self.outcome(Role::Program, &input, time);
        let answer = async { known.or_else(|| expected(self.task, &input)) };
        let (outcome, mut expected) = join(run, answer).await;
        let outcome = outcome?;
        if expected.is_none() && outcome.ending == Ending::Finished {
            expected = self.helpers.answer(&input).await?;
        }
        self.pace.record(input.size(), &outcome);
        self.own_work
            .update(|work| work + outcome.time + WORK_FOR_A_CELL * input.size().area() as u32);
        self.trial(input, expected, outcome).await
    }

    /// Holds a run to an answer.
    pub async fn trial(
        &self,
        input: Input,
        expected: Option<String>,
        outcome: Outcome,
    ) -> Judged<Trial> {
        let is_ruled = outcome.ending == Ending::Finished
            && Comparison::of(self.task.facts()) != Comparison::Tokens;
        let ruling = match expected.as_ref().filter(|_| is_ruled) {
            Some(answer) => Some(self.helpers.rule(&input, &outcome.stdout, answer).await?),
            None => None,
        };
        Ok(Trial { size: input.size(), input, expected, outcome, ruling })
    }

    /// Does all jobs, several at a time, and returns their results in order.
    pub async fn each<Job, Done>(
        &self,
        jobs: impl Iterator<Item = Job>,
        work: impl AsyncFn(Job) -> Judged<Done>,
    ) -> Judged<Vec<Done>> {
        let results = RefCell::new(BTreeMap::new());
        let attempt = async |(index, job)| {
            let done = work(job).await?;
            results.borrow_mut().insert(index, done);
            Ok(None::<()>)
        };
        self.until_found(jobs.enumerate(), attempt).await?;
        Ok(results.into_inner().into_values().collect())
    }

    pub async fn until_found<Job, Found>(
        &self,
        jobs: impl Iterator<Item = Job>,
        attempt: impl AsyncFn(Job) -> Judged<Option<Found>>,
    ) -> Judged<Vec<Found>> {
        until_found(self.host, jobs, attempt).await
    }
}

/// How long a program takes on small grids, which is about its time to start.
#[derive(Default)]
pub struct Pace(Cell<Option<(Duration, Duration)>>);

impl Pace {
    pub fn record(&self, size: Size, Outcome { ending, time, .. }: &Outcome) {
        if is_small(size) && *ending == Ending::Finished {
            let (least, most) = self.0.get().unwrap_or((*time, *time));
            self.0.set(Some((least.min(*time), most.max(*time))));
        }
    }

    pub fn quickest(&self) -> Duration {
        self.0.get().unwrap_or_default().0
    }

    pub fn slowest(&self) -> Duration {
        self.0.get().unwrap_or_default().1
    }

    /// Time enough for any small grid. Until one has finished, a runtime's start needs room too.
    pub fn brief_limit(&self, full: Duration) -> Duration {
        let most_slack = Duration::from_millis(if self.0.get().is_some() { 100 } else { 300 });
        full.min((full / 10).clamp(Duration::from_millis(50), most_slack) + 2 * self.slowest())
    }
}

/// Works through the jobs in all slots until one gives a result. Those that were under way are
/// finished too, so there can be several results, which are in the order of their jobs.
pub async fn until_found<Job, Found>(
    host: &dyn Host,
    jobs: impl Iterator<Item = Job>,
    attempt: impl AsyncFn(Job) -> Judged<Option<Found>>,
) -> Judged<Vec<Found>> {
    let jobs = RefCell::new(jobs.enumerate());
    let stop = Cell::new(false);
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
    let workers = join_all((0..host.slots().max(1)).map(&work)).await;
    let mut found: Vec<(usize, Judged<Found>)> = workers.into_iter().flatten().collect();
    found.sort_by_key(|&(index, _)| index);
    found.into_iter().map(|(_, found)| found).collect()
}
