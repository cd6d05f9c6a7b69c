//! The one way in which a grid is made: a row at a time, with its rules checked on the way.

use crate::error::counted;
use crate::notation::{Notation, SWAN};
use crate::{Backend, Position, Rule, Size, Violation};

/// How a grid keeps its cells. Other crates cannot name this trait, which seals `Grid`.
pub trait Stored: Sized {
    const NOTATION: Notation;
    type Word;

    /// Appends a row, and returns its greatest value: one pass is cheaper than two.
    fn store_row(words: &mut Vec<Self::Word>, row: &[u8], backend: Backend) -> u8;
    fn assemble(size: Size, words: Vec<Self::Word>, swans: &[Position]) -> Self;
}

/// A grid in the making. Its memory grows with the rows that really arrive.
pub struct Builder<G: Stored> {
    size: Size,
    words: Vec<G::Word>,
    swans: Vec<Position>,
    /// The latest row's first cell that is not 0, which is a fault if no row follows.
    first_solid: Option<(Position, u8)>,
    backend: Backend,
}

impl<G: Stored> Builder<G> {
    pub fn new(cols: usize, backend: Backend) -> Self {
        let size = Size::new(0, cols);
        Self { size, words: Vec::new(), swans: Vec::new(), first_solid: None, backend }
    }

    /// Adds a row of the grid's width.
    pub fn push(&mut self, row: &[u8]) -> Result<(), Violation> {
        assert_eq!(row.len(), self.size.cols);
        let row_index = self.size.rows;
        Size::new(row_index + 1, row.len()).check()?;
        let cells = || row.iter().enumerate().map(|(col, &value)| ((row_index, col), value));

        let highest = G::store_row(&mut self.words, row, self.backend);
        if highest > G::NOTATION.highest()
            && let Some((cell, value)) = cells().find(|&(_, value)| value == highest)
        {
            let expected = G::NOTATION.expected_cell();
            return Err(Violation::new(Rule::Cell, value, expected).in_cell(cell));
        }

        if G::NOTATION != Notation::Letters {
            self.first_solid = if highest > 0 { cells().find(|cell| cell.1 != 0) } else { None };
            let first = self.first_solid.filter(|&((row, col), _)| row == 0 || col == 0);
            check_border(first.or(cells().next_back()))?;
        } else if highest == SWAN {
            for (cell, _) in cells().filter(|&(_, value)| value == SWAN) {
                if self.swans.len() == 2 {
                    return Err(wrong_swans("a third swan").in_cell(cell));
                }
                self.swans.push(cell);
            }
        }

        self.size.rows += 1;
        Ok(())
    }

    pub fn finish(self) -> Result<G, Violation> {
        check_border(self.first_solid)?;
        if G::NOTATION == Notation::Letters && self.swans.len() != 2 {
            return Err(wrong_swans(&counted(self.swans.len(), "swan")));
        }
        Ok(G::assemble(self.size, self.words, &self.swans))
    }
}

fn check_border(border_cell: Option<(Position, u8)>) -> Result<(), Violation> {
    match border_cell {
        Some((cell, value)) if value != 0 => {
            let found = format!("{value} on the border");
            Err(Violation::new(Rule::Border, found, "a border of zeros").in_cell(cell))
        }
        _ => Ok(()),
    }
}

fn wrong_swans(found: &str) -> Violation {
    Violation::new(Rule::Swans, found, "exactly two swans (`L`)")
}
