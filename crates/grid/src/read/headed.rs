//! Reads the rows under a header, and what follows them.

use super::rows::Rows;
use super::{Reader, wrong_width};
use crate::build::Builder;
use crate::error::counted;
use crate::notation::Notation;
use crate::{Grid, Lake, MAX_SIDE, Malformed, ReadError, Rule, Size, Violation, Warning};

/// Long rows past this many share one warning.
const NAMED_LONG_ROWS: usize = 10;

/// The current line as a header, if it is two numbers.
pub fn header(rows: &Rows) -> Option<Result<Size, Box<Malformed>>> {
    let sides = rows.words().header()?.map(|(index, digits)| match digits.parse() {
        Ok(side @ 1..=MAX_SIDE) => Ok(side),
        _ => {
            let side = crate::place::quoted(&digits);
            Err(Violation::side(side, &(1..=MAX_SIDE)).at(rows.lines.place(index)))
        }
    });
    let [height, width] = sides;
    Some(height.and_then(|height| Ok(Size::new(height, width?))))
}

/// Reads the grid whose header is the current line.
pub fn read<G: Grid>(
    reader: &Reader,
    rows: &mut Rows,
    size: Size,
    warnings: &mut Vec<Warning>,
) -> Result<G, ReadError> {
    let header = rows.lines.place(rows.words().start());
    let mut builder = Builder::<G>::new(size.cols, reader.backend);
    let mut widths = Widths { size, matching: 0, long: 0, first_misfit: None };
    for row in 0..size.rows {
        if !rows.next_text()? {
            let found = format!("the end of the input after {}", counted(row, "row"));
            let missing = Violation::new(Rule::RowCount, found, counted(size.rows, "row"));
            return Err(widths.blame(rows.fault(missing)).into());
        }
        let cells = widths.fit(rows, G::NOTATION, warnings)?;
        builder.push(cells).map_err(|fault| widths.blame(rows.fault(fault)))?;
    }
    let grid = builder.finish().map_err(|fault| match fault.cell {
        Some(_) => rows.fault(fault),
        None => fault.at(header),
    });
    // Rows that the header left out explain a missing swan or a bad last row, so they come first.
    if !reader.interactive {
        skip_notes(rows, G::NOTATION, size, warnings)?;
    }
    Ok(grid?)
}

/// How well the rows fit the header so far.
struct Widths {
    size: Size,
    matching: usize,
    long: usize,
    first_misfit: Option<Box<Malformed>>,
}

impl Widths {
    /// The current row, cut to width if it is one of a few that are too long.
    fn fit<'r>(
        &mut self,
        rows: &'r Rows,
        notation: Notation,
        warnings: &mut Vec<Warning>,
    ) -> Result<&'r [u8], Box<Malformed>> {
        let (cells, cols) = (rows.require_row()?, self.size.cols);
        if cells.len() == cols {
            self.matching += 1;
            return Ok(cells);
        }
        let swapped = self.matching == 0 && cells.len() == self.size.rows;
        let hint = format!("is the header swapped? Rows come first: `{cols} {}`", self.size.rows);
        let misfit = wrong_width(rows, cells.len(), cols).or_hint(swapped.then_some(hint));

        let matters = |&value: &u8| match notation {
            Notation::Letters => value == Lake::SWAN,
            Notation::Numbers { .. } => value != 0,
        };
        if cells.get(cols..).is_none_or(|excess| excess.iter().any(matters)) {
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
        Ok(&cells[..cols])
    }

    /// While no row has fitted the header, the first misfit is the cause of any later fault.
    fn blame(&mut self, fault: Box<Malformed>) -> Box<Malformed> {
        self.first_misfit.take().filter(|_| self.matching == 0).unwrap_or(fault)
    }
}

fn skip_notes(
    rows: &mut Rows,
    notation: Notation,
    size: Size,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let mut note = None;
    while rows.next_text()? {
        let words = rows.words();
        if matches!(header(rows), Some(Ok(_))) {
            let second = Violation::new(Rule::OneGrid, "a second header", "one grid per input");
            return Err(rows.fault(second).into());
        }
        if words.resembles_row(notation, size.cols) {
            let expected = format!("{}, as the header says", counted(size.rows, "row"));
            return Err(rows
                .fault(Violation::new(Rule::RowCount, "an extra row", expected))
                .into());
        }
        rows.skip()?;
        note.get_or_insert_with(|| rows.lines.place(words.start()));
    }
    let message = "ignored the text after the last row".to_owned();
    warnings.extend(note.map(|place| Warning { place, message }));
    Ok(())
}
