//! The small cases of a puzzle's test set, for a program that cannot run in the page.

use std::collections::HashSet;
use std::time::Duration;

use meltgrid_judge::grading::small_tests;
use meltgrid_judge::{Error, Host, Limits, Outcome, Pending, Role, Settings, advice};
use meltgrid_verify::task::{Input, KnownMistake, Task};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

use crate::text::Text;

/// An input of up to this many bytes fits a screen, and can be pasted into any console.
const LONGEST_INPUT: usize = 600;

#[derive(Serialize, Tsify)]
pub struct SmallCase {
    input: String,
    answer: String,
    /// The known mistakes that fail on it, and on no shorter case.
    mistakes: Vec<Text>,
}

/// The shortest first.
pub async fn small_cases(task: &dyn Task) -> Result<Vec<Ts<SmallCase>>, JsError> {
    let settings = Settings::new(Limits::of(task.facts()));
    let mut tests = small_tests(task, &NoPrograms, &settings).await?;
    let mut seen = HashSet::new();
    tests.retain(|test| test.input.len() <= LONGEST_INPUT && seen.insert(test.input.clone()));
    tests.sort_by_key(|test| test.input.len());

    let mut unseen = Vec::from_iter(task.mistakes());
    let mut cases = Vec::new();
    for test in tests {
        let input = test.parsed(task);
        let caught = unseen.extract_if(.., |mistake| catches(task, &input, &test.output, mistake));
        let mistakes = caught.map(|mistake| advice(mistake).into()).collect();
        let answer = test.output.trim_end().into();
        cases.push(SmallCase { input: test.input, answer, mistakes }.into_ts()?);
    }
    Ok(cases)
}

fn catches(task: &dyn Task, input: &Input, answer: &str, mistake: &KnownMistake) -> bool {
    let run = task.simulate(input, &[mistake.name]);
    run.is_some_and(|run| run.fails(answer, task.facts().time_limit))
}

/// The page's puzzles have solvers of their own, and need no program to answer their tests.
pub struct NoPrograms;

impl Host for NoPrograms {
    fn run(&self, _: Role, _: String, _: Limits) -> Pending<'_, Outcome> {
        Box::pin(async { Err(Error::Host("this host runs no program".into())) })
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
