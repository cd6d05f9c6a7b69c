//! The answer of the puzzle.

use std::fmt;

/// How an iceberg ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    /// This is the first year with two or more pieces; 0 if it starts in pieces.
    Splits(u32),
    /// This is the first year with no ice, and no year had two pieces; 0 if it starts empty.
    MeltsAway(u32),
}

impl Fate {
    /// The year in which it ends, either way.
    pub fn year(self) -> u32 {
        let (Self::Splits(year) | Self::MeltsAway(year)) = self;
        year
    }

    /// The number that the judge expects, which is 0 for an iceberg that melts away.
    pub fn printed(self) -> u32 {
        match self {
            Self::Splits(year) => year,
            Self::MeltsAway(_) => 0,
        }
    }

    /// The fate that a count of pieces seals, unless the count is 1.
    pub(super) fn of(pieces: usize, year: u32) -> Option<Self> {
        match pieces {
            0 => Some(Self::MeltsAway(year)),
            1 => None,
            _ => Some(Self::Splits(year)),
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Splits(year) => write!(f, "{year} (splits)"),
            Self::MeltsAway(year) => write!(f, "0 (melts away in year {year})"),
        }
    }
}
