//! The module that the page fetches when a problem of the catalogue is wanted.
#![no_main]

use meltgrid_catalogue::Problem;
use meltgrid_web::check::{self, Program};
use meltgrid_web::drawing::Drawing;
use meltgrid_web::host::PageHost;
use meltgrid_web::report::Report;
use meltgrid_web::text::Text;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the page shows of a problem.
#[derive(Serialize, Tsify)]
pub struct ProblemFacts {
    number: u32,
    title: Text,
    /// Each input, with its answer.
    samples: &'static [(&'static str, &'static str)],
}

/// All problems, by number.
#[wasm_bindgen]
pub fn problems() -> Result<Vec<Ts<ProblemFacts>>, JsError> {
    let facts = |&Problem { number, title, korean_title, samples, .. }| ProblemFacts {
        number,
        title: Text { en: title.into(), ko: korean_title.into() },
        samples,
    };
    Problem::ALL.iter().map(|problem| Ok(facts(problem).into_ts()?)).collect()
}

/// Tests a program on the problem with that number.
#[wasm_bindgen]
pub async fn check(
    number: u32,
    program: Ts<Program>,
    host: PageHost,
) -> Result<Ts<Report>, JsValue> {
    let problem =
        Problem::numbered(number).ok_or_else(|| JsError::new("there is no such problem"))?;
    check::check(&problem.task(), Drawing::of, program, host).await
}
