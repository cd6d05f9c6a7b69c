//! The module that the page fetches when a problem of the catalogue is wanted.
#![no_main]

use meltgrid_catalogue::Problem;
use meltgrid_judge::{Described, Limits};
use meltgrid_judge::{Message, message};
use meltgrid_verify::described::Board;
use meltgrid_web::check::{self, Program, Subject};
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
    let catalogued =
        Problem::numbered(number).ok_or_else(|| JsError::new("there is no such problem"))?;
    let description = catalogued.description();
    let mut problem =
        Described::new(description.clone()).with_solver(|board| catalogued.solve(board));
    for (number, (text, _)) in (1..).zip(catalogued.samples) {
        let (board, _) = description.read(text.as_bytes()).map_err(JsError::from)?;
        problem.add_sample(format!("sample-{number}"), board, None);
    }
    let subject = Subject {
        problem,
        limits: Limits::new(description.time_limit(), description.memory_limit_mb()),
        largest: description.largest_size(),
        draw: Drawing::of,
        second_opinion: Box::new(|board| ask_the_oracle(catalogued, board).map(Some)),
    };
    check::check(subject, program, host).await
}

fn ask_the_oracle(problem: &Problem, board: &Board) -> Result<Message, JsError> {
    match problem.oracle(board) {
        None => Ok(message!("one-solver-answers")),
        Some(answer) if answer == problem.solve(board) => Ok(message!("two-solvers-agree")),
        Some(_) => Err(JsError::new(&format!(
            "meltgrid's own two solvers disagree on this input:\n{board}"
        ))),
    }
}
