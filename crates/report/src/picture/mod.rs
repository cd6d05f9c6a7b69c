//! Pictures of a melt and of a problem's steps as text, PNG and GIF, and of a puzzle file's boards as text.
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
mod encode;
mod frame;
mod history;
mod iceberg;
mod image;
mod ink;
mod panels;
mod pieces;
mod shade;
mod story;
mod swans;
mod text;
mod work;

use meltgrid_verify::task::{Input, Task};
use meltgrid_verify::{Cheeses, Icebergs, Swans};

pub use self::board::BoardPicture;
pub use self::history::History;
pub use self::image::{gif, png};
pub use self::shade::rgb;
pub use self::story::sheets::{Sheet, Tile};
pub use self::story::{Selection, Story};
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
/// program. Steps explain an answer, so they are left out then.
pub fn of_a_failure(
    task: &dyn Task,
    input: &Input,
    has_a_line: bool,
    width: usize,
    locale: Locale,
) -> Option<String> {
    if let Some(history) = history(input) {
        return (!has_a_line).then(|| melt_text(&history, None, width, locale));
    }
    let has_steps = !has_a_line && Story::is_quick(task, input);
    let steps = has_steps.then(|| Story::of(task, input)?.brief_text(width, locale)).flatten();
    match steps {
        Some(steps) => Some(format!("{}\n\n{steps}", locale.words("steps-heading"))),
        None => board_text::board_text(input.downcast()?, width, locale),
    }
}
