//! The module that the page starts with: the three built-in puzzles, to explore and to judge by.
#![no_main]

mod facts;
mod melt;
mod puzzle;

use meltgrid_grid::{Grid, Size};
use meltgrid_judge::{BuiltIn, Limits};
use meltgrid_verify::Puzzle;
use meltgrid_web::check::{self, Program, Subject};
use meltgrid_web::host::PageHost;
use meltgrid_web::report::Report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::puzzle::with_puzzle;

/// Tests a program on a built-in puzzle.
#[wasm_bindgen]
pub async fn check(
    puzzle: String,
    program: Ts<Program>,
    host: PageHost,
) -> Result<Ts<Report>, JsValue> {
    with_puzzle!(puzzle.as_str(), P => check::check(subject::<P>(), program, host).await)
}

/// The page draws a failure of these puzzles as a melt, and their answers are proven.
fn subject<P: Puzzle>() -> Subject<BuiltIn<P>> {
    let judge = P::Grid::JUDGE;
    Subject {
        problem: BuiltIn::new(),
        limits: Limits::new(judge.time_limit, judge.memory_limit_mb),
        largest: Size::new(*judge.sides.end(), *judge.sides.end()),
        draw: |_| None,
        second_opinion: Box::new(|_| Ok(None)),
    }
}

/// A file's text, if it is in one of the encodings that the command takes for a source file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    meltgrid_judge::runs::source::decode(bytes)
}
