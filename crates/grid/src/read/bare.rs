//! Reads rows that have no header. Nothing confirms them, so nothing is forgiven among them.

use super::rows::{Rows, place_of_column};
use super::{Reader, wrong_width};
use crate::build::Builder;
use crate::{Grid, Place, ReadError, Rule, Violation};

/// A row that the cursor has left behind.
pub struct PastRow {
    pub line: usize,
    pub text: Vec<u8>,
    pub cells: Vec<u8>,
}

impl PastRow {
    pub fn current(rows: &Rows) -> Option<Self> {
        let cells = rows.row()?.to_vec();
        Some(Self { line: rows.lines.number(), text: rows.lines.text().to_vec(), cells })
    }

    fn fault<G: Grid>(&self, fault: Violation) -> ReadError {
        let place = match fault.cell {
            Some((_, col)) => place_of_column(G::NOTATION, self.line, &self.text, col),
            None => Place::new(self.line, &self.text, 0),
        };
        fault.at(place).into()
    }
}

/// Reads the grid that starts with `first`. If `more`, the cursor is on the next line of text.
pub fn read<G: Grid>(
    reader: &Reader,
    rows: &mut Rows,
    first: PastRow,
    more: bool,
) -> Result<G, ReadError> {
    let hint = format!("line {} is no header `ROWS COLS`, so it was read as a row", first.line);
    read_rows(reader, rows, first, more).map_err(|error| match error {
        ReadError::Malformed(fault) => fault.or_hint(Some(hint)).into(),
        other => other,
    })
}

fn read_rows<G: Grid>(
    reader: &Reader,
    rows: &mut Rows,
    mut last: PastRow,
    mut more: bool,
) -> Result<G, ReadError> {
    let mut builder = Builder::<G>::new(last.cells.len(), reader.backend);
    builder.push(&last.cells).map_err(|fault| last.fault::<G>(fault))?;
    while more {
        if rows.lines.number() != last.line + 1 {
            let found = "more text after a blank line";
            let gap = Violation::new(Rule::RowCount, found, "one unbroken block of rows");
            return Err(rows.fault(gap).into());
        }
        let (cells, cols) = (rows.require_row()?, builder.size().cols);
        if cells.len() != cols {
            return Err(wrong_width(rows, cells.len(), cols).into());
        }
        builder.push(cells).map_err(|fault| rows.fault(fault))?;
        last = PastRow::current(rows).unwrap_or(last);
        more = reader.next_bare_line(rows)?;
    }
    builder.finish().map_err(|fault| last.fault::<G>(fault))
}
