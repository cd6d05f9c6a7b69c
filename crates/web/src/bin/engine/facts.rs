//! What there is for each puzzle: families, brushes, and the test set.

use meltgrid_grid::Size;
use meltgrid_judge::{Limits, Settings, exposes, grading, message};
use meltgrid_report::picture;
use meltgrid_verify::task::{Recipe, choice};
use meltgrid_web::by_hand::{self, NoPrograms, SmallCase};
use meltgrid_web::text::Text;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::Shown;

#[derive(Serialize, Tsify)]
pub struct PuzzleFacts {
    name: &'static str,
    number: u32,
    showcase: &'static str,
    /// Each family's name, what it is, and what it exposes.
    families: Vec<(&'static str, Text, Text)>,
    brushes: Vec<(u8, Text)>,
    legend: Vec<([u8; 3], Text)>,
}

#[wasm_bindgen]
pub fn puzzles() -> Result<Vec<Ts<PuzzleFacts>>, JsError> {
    Shown::all().into_iter().map(|shown| Ok(facts(shown).into_ts()?)).collect()
}

fn facts(Shown { task, showcase, brushes, .. }: Shown) -> PuzzleFacts {
    let families = task.facts().families.iter().map(|&family| {
        let about = message!("family", key = family.key());
        let exposes = message!("page-family-exposes", what = exposes(family));
        (family.name, about.into(), exposes.into())
    });
    let history =
        choice::inputs_of(task, task.samples()).find_map(|sample| picture::history(&sample));
    let legend = history.expect("the page shows only puzzles that melt").legend().into_iter();
    PuzzleFacts {
        name: &task.facts().name,
        number: task.facts().number.unwrap_or_default(),
        showcase,
        families: families.collect(),
        brushes: brushes.into_iter().map(|(value, name)| (value, name.into())).collect(),
        legend: legend.map(|(colour, meaning)| (colour, meaning.into())).collect(),
    }
}

/// A family's grid, at the nearest size that it fits.
#[wasm_bindgen]
pub fn generate(
    puzzle: &str,
    family: &str,
    rows: usize,
    cols: usize,
    seed: u32,
) -> Result<String, JsError> {
    let task = Shown::named(puzzle)?.task;
    let family =
        task.facts().family(family).ok_or_else(|| JsError::new("there is no such family"))?;
    let size = task.nearest_size(family, Size::new(rows, cols));
    Ok(task.draw(Recipe { family, size, seed: seed.into() }).to_string())
}

/// The text of a grid after a stroke over these cells, which are counted row by row from 0.
#[wasm_bindgen]
pub fn painted(puzzle: &str, text: &str, path: Vec<usize>, value: u8) -> Result<String, JsError> {
    Ok((Shown::named(puzzle)?.paint)(text, &path, value)?)
}

#[derive(Serialize, Tsify)]
pub struct TestFile {
    name: String,
    text: String,
}

/// The files that `meltgrid export` writes, with every answer proven.
#[wasm_bindgen(js_name = testSet)]
pub async fn test_set(puzzle: String) -> Result<Vec<Ts<TestFile>>, JsError> {
    let task = Shown::named(&puzzle)?.task;
    let settings = Settings::new(Limits::of(task.facts()));
    let mut files = Vec::new();
    for test in grading::test_set(task, &NoPrograms, &settings, Vec::new()).await?.tests {
        files.push(TestFile { name: format!("{}.in", test.name), text: test.input }.into_ts()?);
        files.push(TestFile { name: format!("{}.out", test.name), text: test.output }.into_ts()?);
    }
    Ok(files)
}

#[wasm_bindgen(js_name = smallCases)]
pub async fn small_cases(puzzle: String) -> Result<Vec<Ts<SmallCase>>, JsError> {
    by_hand::small_cases(Shown::named(&puzzle)?.task).await
}
