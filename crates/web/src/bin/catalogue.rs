//! The module that the page fetches when a problem of the catalogue is wanted.
#![no_main]

use meltgrid_catalogue::Problem;
use meltgrid_judge::advice;
use meltgrid_verify::described::Described;
use meltgrid_verify::task::{Strictness, Task};
use meltgrid_web::by_hand::{self, SmallCase};
use meltgrid_web::check::{self, Program};
use meltgrid_web::drawing::Drawing;
use meltgrid_web::host::PageHost;
use meltgrid_web::report::Report;
use meltgrid_web::steps::Steps;
use meltgrid_web::text::Text;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the page shows of a problem.
#[derive(Serialize, Tsify)]
pub struct ProblemFacts {
    number: u32,
    title: Text,
    rules: Text,
    /// The name of each known mistake, and what to do about it.
    mistakes: Vec<(&'static str, Text)>,
    /// Each input, with its answer.
    samples: &'static [(&'static str, &'static str)],
}

/// All problems, by number.
#[wasm_bindgen]
pub fn problems() -> Result<Vec<Ts<ProblemFacts>>, JsError> {
    Problem::ALL.iter().map(|problem| Ok(facts(problem).into_ts()?)).collect()
}

fn facts(problem: &'static Problem) -> ProblemFacts {
    let [en, ko] = problem.rules();
    let task = problem.task();
    ProblemFacts {
        number: problem.number,
        title: Text { en: problem.title.into(), ko: problem.korean_title.into() },
        rules: Text { en, ko },
        mistakes: task.mistakes().iter().map(|it| (it.name, advice(it).into())).collect(),
        samples: problem.samples,
    }
}

/// Whether there is a problem with that number.
#[wasm_bindgen]
pub fn has(number: u32) -> bool {
    Problem::numbered(number).is_some()
}

/// Tests a program on the problem with that number.
#[wasm_bindgen]
pub async fn check(
    number: u32,
    program: Ts<Program>,
    host: PageHost,
) -> Result<Ts<Report>, JsValue> {
    check::check(&task(number)?, Drawing::of, program, host).await
}

/// The cases to try by hand.
#[wasm_bindgen(js_name = smallCases)]
pub async fn small_cases(number: u32) -> Result<Vec<Ts<SmallCase>>, JsError> {
    by_hand::small_cases(&task(number)?).await
}

/// Nothing if the input is too large.
#[wasm_bindgen]
pub fn steps(number: u32, text: &str) -> Result<Option<Ts<Steps>>, JsError> {
    let task = task(number)?;
    let input = task.read(&mut text.as_bytes(), Strictness::Forgiving)?.input;
    Ok(Steps::of(&task, &input).map(|steps| steps.into_ts()).transpose()?)
}

fn task(number: u32) -> Result<Described, JsError> {
    let problem = Problem::numbered(number);
    Ok(problem.ok_or_else(|| JsError::new("there is no such problem"))?.task())
}
