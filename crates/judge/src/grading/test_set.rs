//! Inputs with their answers, made once for many programs.

use std::collections::HashSet;

use meltgrid_grid::Size;
use meltgrid_verify::task::{Case, Input, Origin, Strictness, Task, choice};

use crate::generators::generated;
use crate::session::Session;
use crate::{Error, Host, Judged, Pending, Progress, Settings};

/// How many inputs of each generator a test set has.
const GENERATED_TESTS: u64 = 10;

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
    /// The name that it was given, or else one such as `07-maze-14x23`.
    pub name: String,
    pub size: Size,
    /// What a program reads.
    pub input: String,
    /// What it should print.
    pub output: String,
    origin: Origin,
}

impl Test {
    /// Its input, for the puzzle that it was made for. A set keeps only texts, which take less memory.
    pub fn parsed(&self, task: &dyn Task) -> Input {
        let reading = task.read(&mut self.input.as_bytes(), Strictness::Forgiving);
        reading.expect("a puzzle reads what it has printed").input
    }

    pub fn case(&self, task: &dyn Task) -> Case {
        Case::made(self.origin.clone(), self.parsed(task))
    }
}

/// What came of one case.
enum Answered {
    Refused,
    ReferenceTooSlow,
    Yes { input: String, answer: String },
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
        let is_own = given.is_empty();
        let mut cases = given;
        if is_own {
            cases = choice::test_set(task, settings.seed);
            cases.extend(generated(&session, settings.seed, 0..GENERATED_TESTS).await?);
        }
        let set = assembled(answer_all(&session, cases).await?, is_own);
        session.helpers.check_validator()?;
        if set.tests.is_empty() {
            session.helpers.too_slow_for_all()?;
        }
        Ok(set)
    })
}

async fn answer_all(session: &Session<'_>, cases: Vec<Case>) -> Judged<Vec<(Origin, Answered)>> {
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
    Ok(Answered::Yes { input: input.to_string(), answer })
}

/// The puzzle's own tests are numbered, and no input is among them twice.
fn assembled(results: Vec<(Origin, Answered)>, is_own: bool) -> TestSet {
    let mut set = TestSet::default();
    let mut seen = HashSet::new();
    for (origin, answered) in results {
        match answered {
            Answered::Refused if is_own => {}
            Answered::Refused => set.skipped.push(origin),
            Answered::ReferenceTooSlow => set.unanswered.push(origin),
            Answered::Yes { input, .. } if is_own && !seen.insert(input.clone()) => {}
            Answered::Yes { input, answer } => {
                let name = match origin.recipe {
                    Some(_) => format!("{}-{}", origin.name, origin.size),
                    None => origin.name.clone(),
                };
                set.tests.push(Test {
                    name,
                    size: origin.size,
                    input,
                    output: answer + "\n",
                    origin,
                });
            }
        }
    }
    if is_own {
        number(&mut set.tests);
    }
    set
}

/// All numbers are equally long, so that the names sort in the order of the set.
fn number(tests: &mut [Test]) {
    let digits = tests.len().to_string().len().max(2);
    for (number, test) in (1..).zip(tests) {
        test.name = format!("{number:0digits$}-{}", test.name);
    }
}
