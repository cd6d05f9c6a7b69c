//! Inputs with their answers, made once for many programs.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use meltgrid_grid::Size;
use meltgrid_verify::task::{Case, Facts, Input, Origin, Strictness, Task};

use crate::generators::generated;
use crate::session::Session;
use crate::sets::{Band, Bands, MOST_SMALL_CELLS, Plan, is_special};
use crate::warm::Warm;
use crate::{Error, Host, Judged, Pending, Progress, Settings, is_small};

/// How many inputs of each generator a test set has.
const GENERATED_TESTS: u64 = 10;
/// The name of a test starts with a number of this many digits.
pub const NUMBER_DIGITS: usize = 3;
const MOST_USES_OF_A_LARGE_ANSWER: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct TestSet {
    pub tests: Vec<Test>,
    /// The cases for which the reference was too slow.
    pub unanswered: Vec<Origin>,
    /// The given cases that the validator refused.
    pub skipped: Vec<Origin>,
}

/// An input with its answer.
#[derive(Clone, Debug)]
pub struct Test {
    /// The name that it was given, or else one such as `007-maze-14x23`.
    pub name: String,
    pub size: Size,
    /// What a program reads.
    pub input: String,
    /// What it should print.
    pub output: String,
    /// Whether it is a corner case for what it holds.
    pub(super) is_special: bool,
    origin: Origin,
}

impl Test {
    /// Its input, for the puzzle that it was made for. A set keeps only texts, which take less memory.
    pub fn parsed(&self, task: &dyn Task) -> Input {
        let reading = task.read(&mut self.input.as_bytes(), Strictness::Forgiving);
        reading.expect("a puzzle reads what it has printed").input
    }

    pub(super) fn is_a_sample(&self) -> bool {
        Path::new(&self.name)
            .file_name()
            .is_some_and(|name| name.to_string_lossy().contains("sample"))
    }

    pub(super) fn band(&self, bands: &Bands) -> Band {
        bands.of(self.size, &self.output, self.is_special)
    }

    pub fn case(&self, task: &dyn Task) -> Case {
        Case::made(self.origin.clone(), self.parsed(task))
    }
}

/// What came of one case.
enum Answered {
    Refused,
    ReferenceTooSlow,
    Yes { input: String, answer: String, is_special: bool },
}

/// Answers the given cases, or if there are none the puzzle's own set for the settings' seed.
pub fn test_set<'a>(
    task: &'a dyn Task,
    host: &'a dyn Host,
    settings: &'a Settings,
    given: Vec<Case>,
) -> Pending<'a, TestSet> {
    Box::pin(async move {
        let session = Session::new(task, host, settings);
        session.helpers.check_samples(&given).await?;
        let set = if given.is_empty() {
            own_set(&session).await?
        } else {
            assembled(answer_all(&session, given.into_iter()).await?)
        };
        session.helpers.check_validator()?;
        if set.tests.is_empty() {
            session.helpers.too_slow_for_all()?;
        }
        Ok(set)
    })
}

/// The start of the puzzle's own set, without the grids that take long to draw and to answer.
pub fn small_tests<'a>(
    task: &'a dyn Task,
    host: &'a dyn Host,
    settings: &'a Settings,
) -> Pending<'a, Vec<Test>> {
    Box::pin(async move {
        let session = Session::new(task, host, settings);
        let plan = Plan::new(&session, &Warm::new(&session), settings.seed).await?;
        let small = plan.small.into_iter().filter(|case| is_small(case.origin.size));
        Ok(assembled(answer_all(&session, small).await?).tests)
    })
}

/// The tests are numbered, and no input is among them twice.
async fn own_set(session: &Session<'_>) -> Judged<TestSet> {
    let seed = session.settings.seed;
    let warm = Warm::new(session);
    warm.start(false).await?;
    let plan = Plan::new(session, &warm, seed).await?;
    let extremes = plan.extremes().await?;
    let cases = plan.small.iter().cloned().chain(extremes).chain(plan.others());
    let mut set = assembled(answer_all(session, cases).await?);
    drop_dull_large_tests(session.task.facts(), &mut set.tests);

    let generated = generated(session, seed, 0..GENERATED_TESTS).await?;
    let generated = assembled(answer_all(session, generated.into_iter()).await?);
    set.tests.extend(generated.tests);
    set.unanswered.extend(generated.unanswered);
    set.skipped.clear();
    let mut seen = HashSet::new();
    let is_new = Vec::from_iter(set.tests.iter().map(|test| seen.insert(test.input.as_str())));
    set.tests = set
        .tests
        .into_iter()
        .zip(is_new)
        .filter_map(|(test, is_new)| is_new.then_some(test))
        .collect();
    number(&mut set.tests);
    Ok(set)
}

/// The answer of a large grid is known only now. If that makes it a corner case, a program that is right but
/// slow would lose the corner cases by it. And no answer may make up much of the large group.
fn drop_dull_large_tests(facts: &Facts, tests: &mut Vec<Test>) {
    let bands = bands_of(facts, tests);
    let has_large = tests
        .iter()
        .any(|test| test.size.area() > MOST_SMALL_CELLS && test.band(&bands) == Band::Large);
    let mut uses: HashMap<String, usize> = HashMap::new();
    tests.retain(|test| {
        if test.size.area() <= MOST_SMALL_CELLS || !has_large || test.is_a_sample() {
            return true;
        }
        let count = uses.entry(test.output.clone()).or_default();
        *count += 1;
        test.band(&bands) == Band::Large && *count <= MOST_USES_OF_A_LARGE_ANSWER
    });
}

pub(super) fn bands_of<'a>(facts: &'a Facts, tests: &[Test]) -> Bands<'a> {
    let most_cells = tests.iter().map(|test| test.size.area()).max().unwrap_or(0);
    Bands::new(facts, most_cells, tests.iter().map(|test| test.output.as_str()))
}

async fn answer_all(
    session: &Session<'_>,
    cases: impl Iterator<Item = Case>,
) -> Judged<Vec<(Origin, Answered)>> {
    let work = async |(index, case): (u64, Case)| {
        session.host.progress(Progress::Searching(index));
        Ok((case.origin.clone(), answer(session, case).await?))
    };
    session.each((0..).zip(cases), work).await
}

/// An answer from a reference must be the same in two runs of it.
async fn answer(session: &Session<'_>, case: Case) -> Judged<Answered> {
    if session.host.is_interrupted() {
        return Err(Error::Interrupted);
    }
    let helpers = &session.helpers;
    let Some(input) = helpers.admit(case).await? else { return Ok(Answered::Refused) };
    let Some(answer) = helpers.answer(&input).await? else { return Ok(Answered::ReferenceTooSlow) };
    if session.task.facts().has_reference() {
        helpers.ask_again(&input, &answer).await?;
    }
    let is_special = is_special(session.task, &input, &answer);
    Ok(Answered::Yes { input: input.to_string(), answer, is_special })
}

/// `None` if the validator refuses the case, or the reference is too slow for it.
pub(super) async fn answered(session: &Session<'_>, case: Case) -> Judged<Option<Test>> {
    let origin = case.origin.clone();
    Ok(assembled(vec![(origin, answer(session, case).await?)]).tests.pop())
}

fn assembled(results: Vec<(Origin, Answered)>) -> TestSet {
    let mut set = TestSet::default();
    for (origin, answered) in results {
        match answered {
            Answered::Refused => set.skipped.push(origin),
            Answered::ReferenceTooSlow => set.unanswered.push(origin),
            Answered::Yes { input, answer, is_special } => {
                let is_made = origin.recipe.is_some() || origin.resizing.is_some();
                let name = if is_made {
                    format!("{}-{}", origin.name, origin.size)
                } else {
                    origin.name.clone()
                };
                set.tests.push(Test {
                    name,
                    size: origin.size,
                    input,
                    output: answer + "\n",
                    is_special,
                    origin,
                });
            }
        }
    }
    set
}

/// All numbers are equally long, so that the names sort in the order of the set.
fn number(tests: &mut [Test]) {
    let digits = tests.len().to_string().len().max(NUMBER_DIGITS);
    for (number, test) in (1..).zip(tests) {
        test.name = format!("{number:0digits$}-{}", test.name);
    }
}
