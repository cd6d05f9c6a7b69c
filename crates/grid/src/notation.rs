//! How a puzzle writes its cells.

use std::fmt;

use crate::Cells;

pub const WATER: u8 = 0;
pub const ICE: u8 = 1;
pub const SWAN: u8 = 2;

/// The letters of a lake, indexed by cell value.
pub const LETTERS: [u8; 3] = *b".XL";

/// The spelling of cells, and the rules that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// [`LETTERS`] with nothing between them, two of them swans.
    Letters,
    /// Numbers from 0 to `highest` with spaces between them, inside a border of zeros.
    Numbers { highest: u8 },
}

impl Notation {
    pub fn highest(self) -> u8 {
        match self {
            Self::Letters => SWAN,
            Self::Numbers { highest } => highest,
        }
    }

    /// What a cell may be, for messages.
    pub fn expected_cell(self) -> String {
        match self {
            Self::Letters => "`.`, `X` or `L`".into(),
            Self::Numbers { highest: 1 } => "0 or 1".into(),
            Self::Numbers { highest } => format!("a height from 0 to {highest}"),
        }
    }

    /// The value of a number written as the judge would: no sign and no leading zero.
    pub fn number(self, word: &[u8]) -> Option<u8> {
        let value = match *word {
            [digit @ b'0'..=b'9'] => digit - b'0',
            [b'1', b'0'] => 10,
            _ => return None,
        };
        (value <= self.highest()).then_some(value)
    }

    /// Writes the header and the rows in the judge's format.
    pub fn write(self, cells: &Cells, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", cells.size().rows, cells.size().cols)?;
        let mut line = Vec::new();
        for row in cells.rows() {
            line.clear();
            if self == Self::Letters {
                line.extend(row.iter().map(|&cell| LETTERS[usize::from(cell)]));
            } else {
                for &cell in row {
                    match cell {
                        10 => line.extend(b"10 "),
                        _ => line.extend([b'0' + cell, b' ']),
                    }
                }
                line.pop();
            }
            line.push(b'\n');
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
