//! Pictures of a melt as text, PNG and GIF, and of a puzzle file's boards as text.
//!
//! ```
//! use meltgrid_report::{Locale, picture};
//!
//! let lake: meltgrid_grid::Lake = "LXXXL".parse()?;
//! let history = picture::history(&lake.into()).unwrap();
//! assert!(picture::melt_text(&history, None, 80, Locale::English).contains("day 2: they meet"));
//! assert!(picture::png(&history, None)?.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod board_text;
mod canvas;
mod cheese;
mod frame;
mod history;
mod iceberg;
mod image;
mod ink;
mod panels;
mod pieces;
mod swans;
mod text;
mod work;

use meltgrid_verify::task::Input;
use meltgrid_verify::{Cheeses, Icebergs, Swans};

pub use self::board::BoardPicture;
pub use self::history::History;
pub use self::image::{gif, png};
pub use self::text::melt_text;
pub use self::work::Work;
use crate::Locale;

/// The melt of an input; `None` unless its puzzle is one that melts.
pub fn history(input: &Input) -> Option<History> {
    History::of(&Swans, input)
        .or_else(|| History::of(&Icebergs, input))
        .or_else(|| History::of(&Cheeses, input))
}

/// The picture of a failing input in a report. `has_a_line` says that a finding points at a line of the
/// program. A melt explains an answer, so it is left out then.
pub fn of_a_failure(
    input: &Input,
    has_a_line: bool,
    width: usize,
    locale: Locale,
) -> Option<String> {
    match history(input) {
        Some(_) if has_a_line => None,
        Some(history) => Some(melt_text(&history, None, width, locale)),
        None => board_text::board_text(input.downcast()?, width, locale),
    }
}
