//! A cursor over an input's lines that decodes each as a row.

use std::io::Read;

use super::lines::{Lines, TEXT_LIMIT};
use super::{Format, Line};
use crate::error::counted;
use crate::{Malformed, Place, ReadError, Rule, Size, Violation};

pub struct Rows<'a, Cell> {
    pub format: &'a mut dyn Format<Cell>,
    lines: Lines<'a>,
    cells: Vec<Cell>,
    /// The number of cells, if the current line is a row.
    width: Option<usize>,
    /// Bytes of blank lines, titles and notes so far.
    skipped: usize,
}

impl<'a, Cell> Rows<'a, Cell> {
    pub fn new(
        source: &'a mut dyn Read,
        format: &'a mut dyn Format<Cell>,
    ) -> Result<Self, ReadError> {
        Ok(Self { format, lines: Lines::new(source)?, cells: Vec::new(), width: None, skipped: 0 })
    }

    /// Moves to the next line; false at the end of the input.
    pub fn next_line(&mut self) -> Result<bool, ReadError> {
        let found = self.lines.advance()?;
        self.width = self.format.decode(self.lines.text(), &mut self.cells);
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

    /// Moves on in a grid that has no header. On a terminal, a blank line ends such a grid.
    pub fn next_bare_line(&mut self, is_interactive: bool) -> Result<bool, ReadError> {
        if is_interactive { Ok(self.next_line()? && !self.is_blank()) } else { self.next_text() }
    }

    pub fn is_blank(&self) -> bool {
        self.width == Some(0)
    }

    /// A copy of the current line.
    pub fn line(&self) -> Line {
        self.lines.line()
    }

    /// The size that the current line gives, if it has the form of a header.
    pub fn header(&self) -> Option<Result<Size, Box<Malformed>>> {
        self.format.header(&self.line())
    }

    /// The current line's cells, if it is a row.
    pub fn row(&self) -> Option<&[Cell]> {
        self.width.map(|width| &self.cells[..width])
    }

    /// The current line's cells, or why it is no row.
    pub fn require_row(&self) -> Result<&[Cell], Box<Malformed>> {
        self.row().ok_or_else(|| self.format.places(&self.line()).expect_err("it failed to decode"))
    }

    /// Adds the first `cols` cells of the current row to the grid.
    pub fn push(&mut self, cols: usize) -> Result<(), Box<Malformed>> {
        self.format
            .push(&self.cells[..cols], &|| self.lines.line())
            .map_err(|fault| self.fault(fault))
    }

    /// Places a fault in the current line.
    pub fn fault(&self, fault: Violation) -> Box<Malformed> {
        self.fault_in(&self.line(), fault)
    }

    /// Places a fault at its cell, or else where the line's text starts. If the format kept the line of
    /// the cell's row, that is used instead.
    pub fn fault_in(&self, line: &Line, fault: Violation) -> Box<Malformed> {
        let place = match fault.cell {
            Some((row, col)) => self.place_of(self.format.line_of(row).unwrap_or(line), col),
            None => line.start(),
        };
        fault.at(place)
    }

    pub fn wrong_width(&self, width: usize, cols: usize) -> Box<Malformed> {
        let found = format!("a row of {}", counted(width, "cell"));
        Violation::new(Rule::RowWidth, found, counted(cols, "cell"))
            .at(self.place_of(&self.line(), cols))
    }

    /// The place of a column in a row's line, or the line's end if the row is too short.
    fn place_of(&self, line: &Line, col: usize) -> Place {
        line.place(
            self.format.places(line).unwrap_or_default().get(col).copied().unwrap_or(usize::MAX),
        )
    }
}
