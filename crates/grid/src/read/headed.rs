//! Reads the rows under a header, and what follows them.

use super::rows::Rows;
use crate::error::counted;
use crate::{Malformed, ReadError, Rule, Size, Violation, Warning};

/// Long rows past this many share one warning.
const NAMED_LONG_ROWS: usize = 10;

/// Reads the grid whose header is the current line.
pub fn read<Cell>(
    is_interactive: bool,
    rows: &mut Rows<Cell>,
    size: Size,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let header = rows.line();
    rows.format.start(size.cols, Some(&header));
    let mut widths = Widths { size, matching: 0, long: 0, first_misfit: None };
    for row in 0..size.rows {
        if !rows.next_text()? {
            let found = format!("the end of the input after {}", counted(row, "row"));
            let missing = Violation::new(Rule::RowCount, found, counted(size.rows, "row"));
            return Err(widths.blame(rows.fault(missing)).into());
        }
        widths.check(rows, warnings)?;
        rows.push(size.cols).map_err(|fault| widths.blame(fault))?;
    }
    let finished = rows.format.finish().map_err(|fault| match fault.cell {
        Some(_) => rows.fault(fault),
        None => fault.at(header.start()),
    });
    // Rows that the header left out explain a missing swan or a bad last row, so they come first.
    if !is_interactive {
        skip_notes(rows, size, warnings)?;
    }
    Ok(finished?)
}

/// How well the rows fit the header so far.
struct Widths {
    size: Size,
    matching: usize,
    long: usize,
    first_misfit: Option<Box<Malformed>>,
}

impl Widths {
    /// Passes the current row if it has the header's width, or is one of a few that can be cut to it.
    fn check<Cell>(
        &mut self,
        rows: &Rows<Cell>,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), Box<Malformed>> {
        let (cells, cols) = (rows.require_row()?, self.size.cols);
        if cells.len() == cols {
            self.matching += 1;
            return Ok(());
        }
        let swapped = self.matching == 0 && cells.len() == self.size.rows;
        let hint = if rows.format.expected_header().ends_with("`ROWS COLS`") {
            format!("is the header swapped? Rows come first: `{cols} {}`", self.size.rows)
        } else {
            "are the two sides in the header swapped?".into()
        };
        let misfit = rows.wrong_width(cells.len(), cols).or_hint(swapped.then_some(hint));

        if cells
            .get(cols..)
            .is_none_or(|excess| !excess.iter().all(|cell| rows.format.is_spare(cell)))
        {
            return Err(self.blame(misfit));
        }
        let place = misfit.place.clone();
        let first = self.first_misfit.get_or_insert(misfit);
        self.long += 1;
        if 2 * self.long >= self.size.rows {
            let hint = "most rows must be as wide as the header says";
            return Err(first.clone().or_hint(Some(hint)));
        }
        if self.long <= NAMED_LONG_ROWS {
            let message = format!("cut a row of {} to the header's {cols}", cells.len());
            warnings.push(Warning { place, message });
        } else if self.long == NAMED_LONG_ROWS + 1 {
            warnings.push(Warning { place, message: "cut this and any later long rows".into() });
        }
        Ok(())
    }

    /// While no row has fitted the header, the first misfit is the cause of any later fault.
    fn blame(&mut self, fault: Box<Malformed>) -> Box<Malformed> {
        self.first_misfit.take().filter(|_| self.matching == 0).unwrap_or(fault)
    }
}

fn skip_notes<Cell>(
    rows: &mut Rows<Cell>,
    size: Size,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let mut note = None;
    while rows.next_text()? {
        let line = rows.line();
        if let Some(surplus) = rows.format.as_surplus(&line, size) {
            return Err(rows.fault(surplus).into());
        }
        rows.skip()?;
        note.get_or_insert_with(|| line.start());
    }
    let message = "ignored the text after the last row".to_owned();
    warnings.extend(note.map(|place| Warning { place, message }));
    Ok(())
}
