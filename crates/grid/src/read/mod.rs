//! Reads grids as people really save them.
//!
//! `lines` splits the stream, `vector` or `plain` decodes each line, and this file finds where
//! the grid starts and hands over to `headed` or `bare`.

mod bare;
mod headed;
mod line;
mod lines;
mod plain;
mod rows;
mod vector;

use std::io::Read;

use self::bare::PastRow;
pub use self::line::Line;
use self::rows::Rows;
use crate::error::counted;
use crate::place::quoted;
use crate::{Backend, Grid, Malformed, Place, ReadError, Rule, Size, Violation, Warning};

/// Reads any text that has one clear meaning as a grid, and refuses the rest.
///
/// ```
/// use meltgrid_grid::{Lake, Reader};
///
/// let reading = Reader::new().read::<Lake>("Example 1\n1 3\nLXL\n".as_bytes())?;
/// assert_eq!(reading.grid.to_string(), "1 3\nLXL\n");
/// assert_eq!(reading.warnings[0].place.line, 1);
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    backend: Backend,
    interactive: bool,
}

/// A grid, and what was left out to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<G> {
    /// The grid.
    pub grid: G,
    /// Titles, notes and cut rows, in the order of their lines.
    pub warnings: Vec<Warning>,
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    /// A reader for files and pipes, on the fastest back end.
    pub fn new() -> Self {
        Self { backend: Backend::best(), interactive: false }
    }

    /// Uses the given vector instructions.
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// For terminals: stops at the last row, or at a blank line if there is no header, instead of
    /// waiting for the end of the input.
    pub fn interactive(self, interactive: bool) -> Self {
        Self { interactive, ..self }
    }

    /// Reads one grid. The source needs no buffering.
    pub fn read<G: Grid>(&self, mut source: impl Read) -> Result<Reading<G>, ReadError> {
        self.read_rows(&mut Rows::new(&mut source, G::NOTATION, self.backend)?)
    }

    fn read_rows<G: Grid>(&self, rows: &mut Rows) -> Result<Reading<G>, ReadError> {
        if !rows.next_text()? {
            let empty = Violation::new(Rule::Header, "an empty input", EXPECTED_HEADER);
            return Err(empty.at(Place::new(1, b"", 0)).into());
        }
        let mut warnings = Vec::new();
        let size = match headed::header(rows) {
            Some(size) => size?,
            None => {
                let place = rows.lines.place(rows.words().start());
                let size = if let Some(first) = PastRow::current(rows) {
                    // A title such as `1` also reads as a row. Only a header below it tells.
                    let more = self.next_bare_line(rows)?;
                    let Some(Ok(size)) = headed::header(rows) else {
                        return Ok(Reading {
                            grid: bare::read(self, rows, first, more)?,
                            warnings,
                        });
                    };
                    size
                } else {
                    skip_title::<G>(rows)?
                };
                warnings
                    .push(Warning { place, message: "ignored the text above the header".into() });
                size
            }
        };
        Ok(Reading { grid: headed::read(self, rows, size, &mut warnings)?, warnings })
    }

    fn next_bare_line(&self, rows: &mut Rows) -> Result<bool, ReadError> {
        if self.interactive { Ok(rows.next_line()? && !rows.is_blank()) } else { rows.next_text() }
    }
}

const EXPECTED_HEADER: &str = "a header `ROWS COLS`";

/// Moves from a line that is neither header nor row to the header, and returns its size.
fn skip_title<G: Grid>(rows: &mut Rows) -> Result<Size, ReadError> {
    let words = rows.words();
    let cause = words.likely_cause(G::NOTATION);
    let no_header = match rows.require_row() {
        Err(fault) if words.resembles_row(G::NOTATION, 0) && cause.is_none() => fault,
        _ => {
            let found = quoted(String::from_utf8_lossy(rows.lines.text()).trim());
            rows.fault(Violation::new(Rule::Header, found, EXPECTED_HEADER)).or_hint(cause)
        }
    };
    let mut rows_in_a_row = 0;
    while rows_in_a_row < 2 {
        rows.skip()?;
        if !rows.next_text()? {
            break;
        }
        if let Some(size) = headed::header(rows) {
            return Ok(size?);
        }
        rows_in_a_row = if rows.row().is_some() { rows_in_a_row + 1 } else { 0 };
    }
    Err(no_header.into())
}

fn wrong_width(rows: &Rows, width: usize, cols: usize) -> Box<Malformed> {
    let found = format!("a row of {}", counted(width, "cell"));
    Violation::new(Rule::RowWidth, found, counted(cols, "cell")).at(rows.place_of(cols))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Otherwise the tests that compare back ends would compare one with itself.
    #[test]
    fn the_chosen_backend_is_kept() {
        for backend in Backend::available() {
            assert_eq!(Reader::new().backend(backend).backend.name(), backend.name());
        }
    }
}
