//! The puzzles that can be explored, with what only the page needs of each.

use meltgrid_grid::{Constraints, Grid, Iceberg, Lake, ReadError};
use meltgrid_judge::{Message, message};
use meltgrid_verify::task::Task;
use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};
use wasm_bindgen::JsError;

use crate::paint::painted;

pub struct Shown {
    pub task: &'static dyn Task,
    pub judge: Constraints,
    /// The family of the grid that is shown first.
    pub showcase: &'static str,
    /// The values that can be painted, and their names.
    pub brushes: Vec<(u8, Message)>,
    pub paint: fn(&str, &[usize], u8) -> Result<String, ReadError>,
}

impl Shown {
    pub fn all() -> [Self; 3] {
        let of_lakes = vec![
            (Lake::WATER, message!("page-water")),
            (Lake::ICE, message!("legend-ice")),
            (Lake::SWAN, message!("legend-swan")),
        ];
        let mut heights = vec![(0, message!("legend-sea"))];
        for height in 1..=Iceberg::MAX_HEIGHT {
            heights.push((height, message!("page-height", height = u64::from(height))));
        }
        let of_cheese = vec![(0, message!("page-empty")), (1, message!("legend-cheese"))];
        [
            Self::of::<Swans>("ponds", of_lakes),
            Self::of::<Icebergs>("dumbbell", heights),
            Self::of::<Cheeses>("holes", of_cheese),
        ]
    }

    pub fn named(name: &str) -> Result<Self, JsError> {
        let found = Self::all().into_iter().find(|shown| shown.task.facts().name == name);
        found.ok_or_else(|| JsError::new("there is no such puzzle"))
    }

    fn of<P: Puzzle>(showcase: &'static str, brushes: Vec<(u8, Message)>) -> Self {
        Self {
            task: P::task(),
            judge: P::Grid::JUDGE,
            showcase,
            brushes,
            paint: painted::<P::Grid>,
        }
    }
}
