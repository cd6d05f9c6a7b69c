//! The steps of the right solution on an input of the catalogue.

use meltgrid_report::Locale;
use meltgrid_report::picture::{Selection, Sheet, Story, Tile};
use meltgrid_verify::task::{Input, Task};
use serde::Serialize;
use tsify::Tsify;

use crate::drawing::DrawnCell;
use crate::text::Text;

/// The page gets all views at once. If they have more cells than this together, some are left out.
const MOST_CELLS: usize = 150_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Steps {
    views: Vec<StepView>,
    left_out: usize,
    legend: Vec<(Vec<DrawnCell>, Text)>,
}

#[derive(Serialize, Tsify)]
pub struct StepView {
    title: Text,
    counters: Text,
    rows: Vec<Vec<Option<DrawnCell>>>,
}

impl Steps {
    /// `None` if the oracle may be slow on that input.
    pub fn of(task: &dyn Task, input: &Input) -> Option<Self> {
        if !Story::is_quick(task, input) {
            return None;
        }
        let story = Story::of(task, input)?;
        let selection = Selection::Evenly((MOST_CELLS / input.size().area()).max(2));
        let english = story.sheets(selection, Locale::English);
        let korean = story.sheets(selection, Locale::Korean);
        let legend = english.legend.into_iter().zip(korean.legend);
        Some(Self {
            left_out: english.offered - english.sheets.len(),
            views: english.sheets.into_iter().zip(korean.sheets).map(view).collect(),
            legend: legend
                .map(|((tile, en), (_, ko))| (vec![cell(tile)], Text { en, ko }))
                .collect(),
        })
    }
}

fn view((english, korean): (Sheet, Sheet)) -> StepView {
    let row = |tiles: Vec<Option<Tile>>| tiles.into_iter().map(|tile| tile.map(cell)).collect();
    StepView {
        title: Text { en: english.title, ko: korean.title },
        counters: Text { en: english.counters.join(" · "), ko: korean.counters.join(" · ") },
        rows: english.rows.into_iter().map(row).collect(),
    }
}

fn cell((text, colour): Tile) -> DrawnCell {
    DrawnCell(text, colour)
}
