//! The module that the page starts with: the three built-in puzzles, to explore and to judge by.
#![no_main]

mod facts;
mod melt;
mod paint;
mod puzzle;

use meltgrid_web::check::{self, Program};
use meltgrid_web::host::PageHost;
use meltgrid_web::report::Report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::puzzle::Shown;

/// Tests a program on a built-in puzzle.
#[wasm_bindgen]
pub async fn check(
    puzzle: String,
    program: Ts<Program>,
    host: PageHost,
) -> Result<Ts<Report>, JsValue> {
    check::check(Shown::named(&puzzle)?.task, |_| None, program, host).await
}

/// A file's text, if it is in one of the encodings that the command takes for a source file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    meltgrid_judge::runs::source::decode(bytes)
}
