//! What the page is told about a grid.

use meltgrid_grid::{Cells, Malformed, Place, Position};
use meltgrid_report::InWords;
use serde::Serialize;
use tsify::Tsify;

use meltgrid_web::text::Text;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub rows: usize,
    pub cols: usize,
    pub answer: u32,
    pub last_step: u32,
    /// To read the text and solve it with the default solver.
    pub milliseconds: f64,
    /// What was left out to read it, and what the judge would not allow.
    pub warnings: Vec<Text>,
}

#[derive(Serialize, Tsify)]
pub struct Solved {
    pub name: &'static str,
    /// None if a proof was refused.
    pub answer: Option<u32>,
    pub agrees: bool,
    pub milliseconds: f64,
}

/// As a canvas takes them: red, green, blue and opacity.
#[derive(Serialize, Tsify)]
pub struct Pixels {
    rows: usize,
    cols: usize,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    rgba: Vec<u8>,
}

impl From<&Cells<[u8; 3]>> for Pixels {
    fn from(colours: &Cells<[u8; 3]>) -> Self {
        let rgba = colours.values().iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]);
        Self { rows: colours.size().rows, cols: colours.size().cols, rgba: rgba.collect() }
    }
}

#[derive(Serialize, Tsify)]
pub struct Picture {
    pub label: String,
    pub pixels: Pixels,
    #[tsify(type = "[[number, number], string][]")]
    pub letters: Vec<(Position, String)>,
}

/// One solver's touches: in a step, up to it, and in all.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    pub name: &'static str,
    pub pixels: Pixels,
    pub now: u64,
    pub so_far: u64,
    pub total: u64,
}

/// Why a text is no grid.
#[derive(Serialize, Tsify)]
pub struct Fault {
    line: usize,
    column: usize,
    text: Text,
}

impl From<&Malformed> for Fault {
    fn from(fault: &Malformed) -> Self {
        let Place { line, column, .. } = fault.place;
        Self { line, column, text: Text::new(|locale| fault.text(locale)) }
    }
}
