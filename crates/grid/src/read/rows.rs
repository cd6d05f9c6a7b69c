//! A cursor over an input's lines that decodes each as a row.

use std::io::Read;

use super::lines::{Lines, TEXT_LIMIT};
use super::plain::Words;
use super::vector;
use crate::notation::Notation;
use crate::{Backend, Malformed, Place, ReadError, Rule, Violation};

pub struct Rows<'a> {
    pub lines: Lines<'a>,
    notation: Notation,
    backend: Backend,
    cells: Vec<u8>,
    /// The number of cells, if the current line is a row.
    width: Option<usize>,
    /// Bytes of blank lines, titles and notes so far.
    skipped: usize,
}

impl<'a> Rows<'a> {
    pub fn new(
        source: &'a mut dyn Read,
        notation: Notation,
        backend: Backend,
    ) -> Result<Self, ReadError> {
        let lines = Lines::new(source)?;
        Ok(Self { lines, notation, backend, cells: Vec::new(), width: None, skipped: 0 })
    }

    /// Moves to the next line; false at the end of the input.
    pub fn next_line(&mut self) -> Result<bool, ReadError> {
        let found = self.lines.advance()?;
        let text = self.lines.text().trim_ascii_end();
        self.width = vector::decode(self.backend, self.notation, text, &mut self.cells);
        if self.width.is_none() {
            let words = self.words();
            let cells = if words.is_blank() { Ok(Vec::new()) } else { words.cells(self.notation) };
            if let Ok(cells) = cells {
                self.cells = cells.into_iter().map(|(_, value)| value).collect();
                self.width = Some(self.cells.len());
            }
        }
        if found && self.is_blank() {
            self.skip()?;
        }
        Ok(found)
    }

    /// Moves to the next line that is not blank; false at the end of the input.
    pub fn next_text(&mut self) -> Result<bool, ReadError> {
        while self.next_line()? {
            if !self.is_blank() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Counts the current line as one that holds no cells, so that endless text is refused.
    pub fn skip(&mut self) -> Result<(), ReadError> {
        self.skipped += self.lines.text().len() + 1;
        if self.skipped > TEXT_LIMIT {
            let found = "over 1 MB of blank lines, titles and notes";
            return Err(self.fault(Violation::new(Rule::TextLimit, found, "a grid")).into());
        }
        Ok(())
    }

    pub fn is_blank(&self) -> bool {
        self.width == Some(0)
    }

    pub fn words(&self) -> Words {
        Words::split(self.lines.text())
    }

    /// The current line's cells, if it is a row.
    pub fn row(&self) -> Option<&[u8]> {
        self.width.map(|width| &self.cells[..width])
    }

    /// The current line's cells, or why it is no row.
    pub fn require_row(&self) -> Result<&[u8], Box<Malformed>> {
        self.row().ok_or_else(|| {
            let words = self.words();
            let (index, fault) = words.cells(self.notation).expect_err("it failed to decode");
            fault.at(self.lines.place(index)).or_hint(words.likely_cause(self.notation))
        })
    }

    /// Places a fault in the current line: at its cell, or else where the text starts.
    pub fn fault(&self, fault: Violation) -> Box<Malformed> {
        let place = match fault.cell {
            Some((_, col)) => self.place_of(col),
            None => self.lines.place(self.words().start()),
        };
        fault.at(place)
    }

    /// The place of a column in the current line.
    pub fn place_of(&self, col: usize) -> Place {
        place_of_column(self.notation, self.lines.number(), self.lines.text(), col)
    }
}

/// The place of a column in a row's text, or the line's end if the row is too short.
pub fn place_of_column(notation: Notation, line: usize, text: &[u8], col: usize) -> Place {
    let cells = Words::split(text).cells(notation).unwrap_or_default();
    Place::new(line, text, cells.get(col).map_or(usize::MAX, |&(index, _)| index))
}
