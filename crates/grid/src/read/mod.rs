//! Reads grids as people really save them.
//!
//! `lines` splits the stream, and a [`Format`] decodes each line: for the built-in puzzles, with
//! `vector` or `plain`. This file finds where the grid starts, and hands over to `headed` or `bare`.

mod bare;
mod built_in;
mod format;
mod headed;
mod line;
mod lines;
mod plain;
mod rows;
mod vector;

use std::io::Read;

use self::built_in::BuiltIn;
pub use self::format::Format;
pub use self::line::Line;
use self::rows::Rows;
use crate::place::quoted;
use crate::{Backend, Grid, Place, ReadError, Rule, Size, Violation, Warning};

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
        let mut format = BuiltIn::<G>::new(self.backend);
        let warnings = self.read_as(&mut format, &mut source)?;
        Ok(Reading {
            grid: format.grid.expect("a reading that succeeds finishes its grid"),
            warnings,
        })
    }

    /// Reads one grid into a format, and says what was left out. For meltgrid's own crates only.
    #[doc(hidden)]
    pub fn read_as<Cell: Clone>(
        &self,
        format: &mut dyn Format<Cell>,
        source: &mut dyn Read,
    ) -> Result<Vec<Warning>, ReadError> {
        let rows = &mut Rows::new(source, format)?;
        if !rows.next_text()? {
            let empty =
                Violation::new(Rule::Header, "an empty input", rows.format.expected_header());
            return Err(empty.at(Place::new(1, b"", 0)).into());
        }
        let (first, mut warnings) = (rows.line(), Vec::new());
        let size = match rows.format.header(&first) {
            Some(size) => size?,
            None => {
                let Some(size) = self.pass_title_or_read_bare(rows, &first)? else {
                    return Ok(warnings);
                };
                warnings.push(Warning::new(first.start(), "ignored the text above the header"));
                size
            }
        };
        headed::read(self.interactive, rows, size, &mut warnings)?;
        Ok(warnings)
    }

    /// Goes on from a first line that is no header. Either it is a title, and this moves to the header and
    /// returns its size, or the grid has no header, and this reads it.
    fn pass_title_or_read_bare<Cell: Clone>(
        &self,
        rows: &mut Rows<Cell>,
        first: &Line,
    ) -> Result<Option<Size>, ReadError> {
        let Some(cells) = rows.row().filter(|_| !rows.format.needs_header()).map(<[Cell]>::to_vec)
        else {
            return skip_title(rows)?.map(Some).ok_or_else(|| {
                let fault = Violation::new(
                    Rule::Header,
                    quoted(first.text().trim()),
                    rows.format.expected_header(),
                );
                rows.format.explain_first_line(first, fault.at(first.start())).into()
            });
        };
        // A title such as `1` also reads as a row. Only a header below it tells.
        let more = rows.next_bare_line(self.interactive)?;
        let is_like_first = rows.row().is_some_and(|row| row.len() == cells.len());
        if let Some(Ok(size)) = rows.header().filter(|_| !is_like_first) {
            return Ok(Some(size));
        }
        let may_be_title = rows.row().is_none() && !self.interactive;
        match bare::read(self.interactive, rows, first.clone(), &cells, more) {
            Err(error) if may_be_title => skip_title(rows).ok().flatten().map(Some).ok_or(error),
            other => other.map(|()| None),
        }
    }
}

/// Moves on to a header and returns its size; `None` if the input ends or two rows come first.
fn skip_title<Cell>(rows: &mut Rows<Cell>) -> Result<Option<Size>, ReadError> {
    let mut rows_in_a_row = 0;
    while rows_in_a_row < 2 {
        rows.skip()?;
        if !rows.next_text()? {
            break;
        }
        if let Some(size) = rows.header() {
            return Ok(Some(size?));
        }
        rows_in_a_row = if rows.row().is_some() { rows_in_a_row + 1 } else { 0 };
    }
    Ok(None)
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
