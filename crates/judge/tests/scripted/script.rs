//! A host whose programs are closures.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use meltgrid_judge::{
    BlindSpots, BuiltIn, Case, Ending, Host, Inspection, Limits, Outcome, Report, Role, Settings,
    stress,
};
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::grid::Lake;
use meltgrid_verify::{Puzzle, Swans};

pub const SECOND: Duration = Duration::from_secs(1);
const START_UP: Duration = Duration::from_millis(5);

/// How the machine got in the way of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Starved,
    DiskFull,
}

/// Boxed, or the whole judge would be compiled again for every test.
type Behaviour<'a> = Box<dyn FnMut(Role, &str) -> Result<Outcome, Trouble> + 'a>;

/// What a program does in a warm process; `None` ends the batch.
type WarmBehaviour<'a> = Box<dyn Fn(Role, &str) -> Option<Outcome> + 'a>;

pub struct Script<'a> {
    behave: RefCell<Behaviour<'a>>,
    clock: Cell<Duration>,
    pub warm: Option<WarmBehaviour<'a>>,
    pub slots: usize,
    pub blind_spots: BlindSpots,
}

impl<'a> Script<'a> {
    pub fn new(mut behave: impl FnMut(Role, &str) -> Outcome + 'a) -> Self {
        Self::fallible(move |role, input| Ok(behave(role, input)))
    }

    pub fn fallible(behave: impl FnMut(Role, &str) -> Result<Outcome, Trouble> + 'a) -> Self {
        Self {
            behave: RefCell::new(Box::new(behave)),
            clock: Cell::default(),
            warm: None,
            slots: 1,
            blind_spots: BlindSpots::default(),
        }
    }
}

impl Host for Script<'_> {
    type Error = Trouble;

    /// A run that would take longer than its limit is stopped there.
    async fn run(&self, role: Role, input: String, limits: Limits) -> Result<Outcome, Trouble> {
        let mut outcome = self.behave.borrow_mut()(role, &input)?;
        outcome.time = outcome.time.saturating_add(START_UP);
        if outcome.time > limits.time {
            (outcome.ending, outcome.time, outcome.stdout) =
                (Ending::OutOfTime, limits.time, String::new());
        }
        self.clock.update(|clock| clock + outcome.time);
        Ok(outcome)
    }

    async fn warm_up(&self, _: Role) -> Result<bool, Trouble> {
        Ok(self.warm.is_some())
    }

    async fn run_warm(
        &self,
        role: Role,
        inputs: Vec<String>,
        _: Limits,
    ) -> Result<Vec<Outcome>, Trouble> {
        self.clock.update(|clock| clock + START_UP + START_UP * inputs.len() as u32 / 20);
        Ok(inputs.iter().map_while(|input| self.warm.as_ref().unwrap()(role, input)).collect())
    }

    async fn inspection(&self) -> Result<Inspection, Trouble> {
        Ok(Inspection::Sanitized)
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }

    fn slots(&self) -> usize {
        self.slots
    }

    fn blind_spots(&self) -> BlindSpots {
        self.blind_spots
    }
}

pub fn prints(text: impl ToString) -> Outcome {
    Outcome::new(Ending::Finished, text.to_string())
}

pub fn crashes(stderr: &str) -> Outcome {
    let mut outcome = Outcome::new(Ending::Crashed("exit status: 1".into()), "");
    outcome.stderr = stderr.into();
    outcome
}

pub fn taking(time: Duration, mut outcome: Outcome) -> Outcome {
    outcome.time = time;
    outcome
}

pub fn hangs() -> Outcome {
    taking(Duration::MAX, prints(""))
}

pub fn right<P: Puzzle>(grid: &P::Grid) -> u32 {
    P::printed(P::solve(grid))
}

pub fn settings() -> Settings {
    let mut settings = Settings::new(Limits::new(SECOND, 256));
    settings.budget = 2 * SECOND;
    settings
}

/// The report of a whole search, and how long it took by the script's clock.
pub fn timed<P: Puzzle>(
    settings: &Settings,
    mut program: impl FnMut(&P::Grid) -> Outcome,
) -> (Report<P::Grid>, Duration) {
    let host = Script::new(|_, input: &str| program(&input.parse().unwrap()));
    let report = pollster::block_on(stress(&BuiltIn::<P>::new(), &host, settings, Vec::new()));
    (report.unwrap(), host.elapsed())
}

pub fn judged<P: Puzzle>(program: impl FnMut(&P::Grid) -> Outcome) -> Report<P::Grid> {
    timed::<P>(&settings(), program).0
}

/// The report on one given lake.
pub fn on_lake(
    lake: Lake,
    mut settings: Settings,
    mut program: impl FnMut(Role, &Lake) -> Outcome,
) -> Report<Lake> {
    let (problem, host) = (
        BuiltIn::<Swans>::new(),
        Script::new(|role, input: &str| program(role, &input.parse().unwrap())),
    );
    settings.explore = false;
    pollster::block_on(stress(
        &problem,
        &host,
        &settings,
        vec![Case::given(&problem, "given", lake)],
    ))
    .unwrap()
}

pub fn notes<Input>(report: &Report<Input>) -> String {
    let notes = report.notes(&settings());
    assert!(notes.iter().all(|note| !note.text(Locale::Korean).is_ascii()));
    notes.iter().map(|note| note.text(Locale::English) + "\n").collect()
}

/// Each finding as `kind: text`, with its line after the kind if it has one.
pub fn findings<Input>(report: &Report<Input>) -> Vec<String> {
    let line = |line: Option<usize>| line.map_or(String::new(), |line| format!(" {line}"));
    let findings = report
        .findings
        .iter()
        .inspect(|finding| assert!(!finding.text.text(Locale::Korean).is_ascii()));
    findings
        .map(|finding| {
            format!(
                "{}{}: {}",
                finding.kind.name(),
                line(finding.line),
                finding.text.text(Locale::English)
            )
        })
        .collect()
}

/// Asserts that there are just these findings, each by its start.
#[track_caller]
pub fn assert_findings<Input>(report: &Report<Input>, starts: &[&str]) {
    let found = findings(report);
    let fits = found.len() == starts.len()
        && found.iter().zip(starts).all(|(text, start)| text.starts_with(start));
    assert!(fits, "{found:#?}");
}
