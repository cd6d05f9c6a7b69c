//! From a puzzle's name to its type.

use meltgrid_grid::{Iceberg, Lake};
use meltgrid_judge::{Message, message};
use meltgrid_report::picture::Drawable;
use meltgrid_verify::{Cheeses, Icebergs, Swans};

/// What the page needs of a puzzle besides its picture.
pub trait Shown: Drawable {
    /// The family of the grid that is shown first.
    const SHOWCASE: &'static str;

    /// The values that can be painted, and their names.
    fn brushes() -> Vec<(u8, Message)>;
}

impl Shown for Swans {
    const SHOWCASE: &'static str = "ponds";

    fn brushes() -> Vec<(u8, Message)> {
        let keys =
            [(Lake::WATER, "page-water"), (Lake::ICE, "legend-ice"), (Lake::SWAN, "legend-swan")];
        keys.map(|(value, key)| (value, message!(key))).into()
    }
}

impl Shown for Icebergs {
    const SHOWCASE: &'static str = "dumbbell";

    fn brushes() -> Vec<(u8, Message)> {
        let height = |height: u8| (height, message!("page-height", height = u64::from(height)));
        [(0, message!("legend-sea"))]
            .into_iter()
            .chain((1..=Iceberg::MAX_HEIGHT).map(height))
            .collect()
    }
}

impl Shown for Cheeses {
    const SHOWCASE: &'static str = "holes";

    fn brushes() -> Vec<(u8, Message)> {
        vec![(0, message!("page-empty")), (1, message!("legend-cheese"))]
    }
}

/// Evaluates the expression, which is a `Result`, with `$P` as the puzzle of that name.
macro_rules! with_puzzle {
    ($name:expr, $P:ident => $body:expr) => {
        match $name {
            "swans" => {
                type $P = meltgrid_verify::Swans;
                $body
            }
            "iceberg" => {
                type $P = meltgrid_verify::Icebergs;
                $body
            }
            "cheese" => {
                type $P = meltgrid_verify::Cheeses;
                $body
            }
            _ => Err(wasm_bindgen::JsError::new("there is no such puzzle").into()),
        }
    };
}
pub(crate) use with_puzzle;
