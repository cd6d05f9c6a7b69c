//! The ways in which a certificate can fail.

use std::fmt;

/// Why a certificate does not prove its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The cells are not an input of the puzzle.
    Input,
    /// There is not exactly one time for each cell.
    Length,
    /// This cell's time breaks the rule. Rows and columns count from 0.
    Time {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        col: usize,
    },
    /// The order of an iceberg's cells does not show that it stays whole.
    Order,
    /// What the answer claims is not so in its step.
    NotSo,
    /// The puzzle had ended before the answer's step.
    TooLate,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input => write!(f, "the cells are not an input of the puzzle"),
            Self::Length => write!(f, "there is not one time for each cell"),
            Self::Time { row, col } => {
                write!(f, "the time in row {}, column {} breaks the rule", row + 1, col + 1)
            }
            Self::Order => write!(f, "the order does not show that the iceberg stays whole"),
            Self::NotSo => write!(f, "the answer does not hold in its step"),
            Self::TooLate => write!(f, "the puzzle ends before the answer's step"),
        }
    }
}

impl std::error::Error for Refusal {}
