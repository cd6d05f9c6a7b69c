//! The format of the three built-in puzzles.

use super::plain::Words;
use super::{Format, Line, vector};
use crate::build::Builder;
use crate::error::counted;
use crate::notation::{Notation, SWAN};
use crate::{Backend, Grid, MAX_SIDE, Malformed, Rule, Size, Violation, quoted};

pub struct BuiltIn<G: Grid> {
    backend: Backend,
    builder: Builder<G>,
    /// The grid, once it is finished.
    pub grid: Option<G>,
}

impl<G: Grid> BuiltIn<G> {
    pub fn new(backend: Backend) -> Self {
        Self { backend, builder: Builder::new(0, backend), grid: None }
    }
}

impl<G: Grid> Format<u8> for BuiltIn<G> {
    fn expected_header(&self) -> String {
        "a header `ROWS COLS`".into()
    }

    fn header(&self, line: &Line) -> Option<Result<Size, Box<Malformed>>> {
        let [rows, cols] = line.split().header()?.map(|(index, digits)| match digits.parse() {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(Violation::side(quoted(&digits), &(1..=MAX_SIDE)).at(line.place(index))),
        });
        Some(rows.and_then(|rows| Ok(Size::new(rows, cols?))))
    }

    fn allows_gaps(&self) -> bool {
        false
    }

    fn decode(&self, text: &[u8], cells: &mut Vec<u8>) -> Option<usize> {
        vector::decode(self.backend, G::NOTATION, text.trim_ascii_end(), cells).or_else(|| {
            let words = Words::split(text);
            cells.clear();
            if !words.is_blank() {
                cells.extend(words.cells(G::NOTATION).ok()?.into_iter().map(|(_, value)| value));
            }
            Some(cells.len())
        })
    }

    fn places(&self, line: &Line) -> Result<Vec<usize>, Box<Malformed>> {
        let words = line.split();
        match words.cells(G::NOTATION) {
            Ok(cells) => Ok(cells.into_iter().map(|(index, _)| index).collect()),
            Err((index, fault)) => {
                Err(fault.at(line.place(index)).or_hint(words.likely_cause(G::NOTATION)))
            }
        }
    }

    fn explain_first_line(&self, line: &Line, no_header: Box<Malformed>) -> Box<Malformed> {
        let words = line.split();
        let cause = words.likely_cause(G::NOTATION);
        let is_spoilt_row = words.resembles_row(G::NOTATION, 0) && cause.is_none();
        is_spoilt_row
            .then(|| self.places(line).err())
            .flatten()
            .unwrap_or_else(|| no_header.or_hint(cause))
    }

    fn is_spare(&self, &cell: &u8) -> bool {
        if G::NOTATION == Notation::Letters { cell != SWAN } else { cell == 0 }
    }

    fn as_surplus(&self, line: &Line, size: Size) -> Option<Violation> {
        if matches!(self.header(line), Some(Ok(_))) {
            return Some(Violation::new(Rule::OneGrid, "a second header", "one grid per input"));
        }
        line.split().resembles_row(G::NOTATION, size.cols).then(|| {
            let expected = format!("{}, as the header says", counted(size.rows, "row"));
            Violation::new(Rule::RowCount, "an extra row", expected)
        })
    }

    fn start(&mut self, cols: usize, _: Option<&Line>) {
        self.builder = Builder::new(cols, self.backend);
    }

    fn push(&mut self, row: &[u8], _: &dyn Fn() -> Line) -> Result<(), Violation> {
        self.builder.push(row)
    }

    fn finish(&mut self) -> Result<(), Violation> {
        let builder = std::mem::replace(&mut self.builder, Builder::new(0, self.backend));
        builder.finish().map(|grid| self.grid = Some(grid))
    }
}
