//! What there is for each puzzle: families, brushes, telling inputs and the test set.

use meltgrid_grid::{Grid, Size};
use meltgrid_judge::message;
use meltgrid_report::picture::History;
use meltgrid_verify::{Case, Cheeses, Icebergs, Mistake, Puzzle, Swans};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Shown, with_puzzle};
use meltgrid_web::text::Text;

#[derive(Serialize, Tsify)]
pub struct PuzzleFacts {
    name: &'static str,
    number: u32,
    showcase: &'static str,
    /// Each family's name, what it is, and what it exposes.
    families: Vec<(&'static str, Text, Text)>,
    brushes: Vec<(u8, Text)>,
    legend: Vec<([u8; 3], Text)>,
    telling: Vec<Telling>,
}

/// A tiny input, its answer, and the known mistakes that it was chosen to show.
#[derive(Serialize, Tsify)]
pub struct Telling {
    input: String,
    answer: u32,
    mistakes: Vec<Text>,
}

#[wasm_bindgen]
pub fn puzzles() -> Result<Vec<Ts<PuzzleFacts>>, JsError> {
    let all = [facts::<Swans>(), facts::<Icebergs>(), facts::<Cheeses>()];
    all.iter().map(|facts| Ok(facts.into_ts()?)).collect()
}

fn facts<P: Shown>() -> PuzzleFacts {
    let families = P::FAMILIES.iter().map(|family| {
        let key = format!("{}-{}", P::NAME, family.name);
        let exposes = message!("exposes", key = key.as_str(), english = family.exposes);
        let exposes = message!("page-family-exposes", what = exposes);
        (family.name, message!("family", key = key).into(), exposes.into())
    });
    let legend = History::<P>::legend().into_iter();
    PuzzleFacts {
        name: P::NAME,
        number: P::NUMBER,
        showcase: P::SHOWCASE,
        families: families.collect(),
        brushes: P::brushes().into_iter().map(|(value, name)| (value, name.into())).collect(),
        legend: legend.map(|(colour, meaning)| (colour, meaning.into())).collect(),
        telling: telling::<P>(),
    }
}

fn telling<P: Puzzle>() -> Vec<Telling> {
    let mut mistakes: Vec<&Mistake<P>> = P::MISTAKES.iter().collect();
    mistakes
        .sort_by_key(|mistake| (mistake.witness().size().area(), mistake.witness().to_string()));
    let explained = |mistake: &&Mistake<P>| {
        let key = format!("{}-{}", P::NAME, mistake.name);
        message!("mistake", key = key, english = mistake.explanation).into()
    };
    let alike = mistakes.chunk_by(|a, b| a.witness() == b.witness());
    let telling = alike.map(|mistakes| Telling {
        input: mistakes[0].witness().to_string(),
        answer: P::printed(P::expected(&mistakes[0].witness())),
        mistakes: mistakes.iter().map(explained).collect(),
    });
    telling.collect()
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
    with_puzzle!(puzzle, P => {
        let family = P::family(family).ok_or_else(|| JsError::new("there is no such family"))?;
        Ok(family.generate(family.nearest_size(Size::new(rows, cols)), seed.into())?.to_string())
    })
}

#[derive(Serialize, Tsify)]
pub struct TestFile {
    name: String,
    text: String,
}

/// The files that `meltgrid export` writes, with every answer proven.
#[wasm_bindgen(js_name = testSet)]
pub fn test_set(puzzle: &str) -> Result<Vec<Ts<TestFile>>, JsError> {
    with_puzzle!(puzzle, P => {
        let mut files = Vec::new();
        for (index, case) in Case::<P>::test_set(1).iter().enumerate() {
            let (grid, name) = (case.grid(), case.file_stem(index));
            let answer = P::printed(P::prove(&grid)?);
            files.push(TestFile { name: format!("{name}.in"), text: grid.to_string() }.into_ts()?);
            files.push(TestFile { name: format!("{name}.out"), text: format!("{answer}\n") }.into_ts()?);
        }
        Ok(files)
    })
}
