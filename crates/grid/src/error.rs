//! What can be wrong with a grid or with its text.

use std::fmt::{self, Display};
use std::io;
use std::ops::RangeInclusive;

use crate::{Place, Position};

/// The rule that an input breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The input starts with `ROWS COLS`, and the rows fit that.
    Header,
    /// The sides are within their limits.
    Size,
    /// Every row is as wide as the grid.
    RowWidth,
    /// There are as many rows as the header says, with nothing among them.
    RowCount,
    /// Every cell is one that the puzzle knows.
    Cell,
    /// A cell that is a number is within the range that its puzzle file gives.
    CellRange,
    /// A number beside the grid is within the range that its puzzle file gives.
    NumberRange,
    /// The border is all 0.
    Border,
    /// There are exactly two swans.
    Swans,
    /// The input holds one grid.
    OneGrid,
    /// No line, nor all the text around the rows together, is over 1 MB.
    TextLimit,
    /// Spaces and line ends are exactly the judge's.
    Layout,
    /// The number of cells that can melt is within the judge's limits.
    Amount,
    /// The iceberg starts in one piece.
    OnePiece,
}

impl Rule {
    /// Whether an input that breaks it still has the right form, and only goes past some limit.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::Size | Self::Amount | Self::CellRange | Self::NumberRange)
    }

    /// The rule's name in messages, such as `row-width`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Header | Self::NumberRange => "header",
            Self::Size => "size",
            Self::RowWidth => "row-width",
            Self::RowCount => "row-count",
            Self::Cell | Self::CellRange => "cell",
            Self::Border => "border",
            Self::Swans => "swans",
            Self::OneGrid => "one-grid",
            Self::TextLimit => "text-limit",
            Self::Layout => "layout",
            Self::Amount => "amount",
            Self::OnePiece => "one-piece",
        }
    }
}

/// Why some cells are not a valid grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Violation {
    /// The broken rule.
    pub rule: Rule,
    /// The cell that breaks it, if one cell does.
    pub cell: Option<Position>,
    /// What is there.
    pub found: String,
    /// What should be there.
    pub expected: String,
}

impl Violation {
    #[doc(hidden)]
    pub fn new(rule: Rule, found: impl Display, expected: impl Display) -> Self {
        Self { rule, cell: None, found: found.to_string(), expected: expected.to_string() }
    }

    pub(crate) fn side(side: impl Display, allowed: &RangeInclusive<usize>) -> Self {
        let expected = format!("sides from {} to {}", allowed.start(), allowed.end());
        Self::new(Rule::Size, format!("a side of {side}"), expected)
    }

    pub(crate) fn in_cell(self, cell: Position) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub(crate) fn at(self, place: Place) -> Box<Malformed> {
        let Self { rule, found, expected, .. } = self;
        Box::new(Malformed { rule, place, found, expected, hint: None })
    }
}

impl Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((row, col)) = self.cell {
            write!(f, "row {}, column {}: ", row + 1, col + 1)?;
        }
        write!(f, "found {}, expected {}", self.found, self.expected)
    }
}

/// Why some text is not a valid grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: found {found}, expected {expected}")]
#[non_exhaustive]
pub struct Malformed {
    /// The broken rule.
    pub rule: Rule,
    /// Where it breaks.
    pub place: Place,
    /// What is there.
    pub found: String,
    /// What should be there.
    pub expected: String,
    /// The likely cause, when one shows.
    pub hint: Option<String>,
}

impl Malformed {
    /// A fault with no hint.
    pub fn new(rule: Rule, place: Place, found: impl Display, expected: impl Display) -> Box<Self> {
        Violation::new(rule, found, expected).at(place)
    }

    /// Adds a hint, unless there is one already.
    pub(crate) fn or_hint(mut self: Box<Self>, hint: Option<impl Display>) -> Box<Self> {
        self.hint = self.hint.or_else(|| hint.map(|hint| hint.to_string()));
        self
    }
}

/// Why an input gave no grid.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The source could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not a valid grid.
    #[error(transparent)]
    Malformed(#[from] Box<Malformed>),
}

/// Text that was left out to make sense of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Where the text starts.
    pub place: Place,
    /// What was left out.
    pub message: String,
}

impl Warning {
    /// A warning about the text at a place.
    pub fn new(place: Place, message: impl Into<String>) -> Self {
        Self { place, message: message.into() }
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// `1 row`, `2 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
