//! Reads rows that have no header. Nothing confirms them, so nothing is forgiven among them.

use super::Line;
use super::rows::Rows;
use crate::{ReadError, Rule, Violation};

/// Reads the grid that starts with the `cells` of a line that the cursor has left behind. If `more`,
/// the cursor is on the next line of text.
pub fn read<Cell>(
    is_interactive: bool,
    rows: &mut Rows<Cell>,
    first: Line,
    cells: &[Cell],
    more: bool,
) -> Result<(), ReadError> {
    let number = first.number;
    read_rows(is_interactive, rows, first, cells, more).map_err(|error| match error {
        ReadError::Malformed(fault) => {
            let header = rows.format.expected_header();
            let header = header.trim_start_matches("a ");
            fault
                .or_hint(Some(format!("line {number} is no {header}, so it was read as a row")))
                .into()
        }
        other => other,
    })
}

fn read_rows<Cell>(
    is_interactive: bool,
    rows: &mut Rows<Cell>,
    mut last: Line,
    cells: &[Cell],
    mut more: bool,
) -> Result<(), ReadError> {
    let cols = cells.len();
    rows.format.start(cols, None);
    rows.format.push(cells, &|| last.clone()).map_err(|fault| rows.fault_in(&last, fault))?;
    while more {
        let line = rows.line();
        if line.number != last.number + 1 && !rows.format.allows_gaps() {
            let found = "more text after a blank line";
            let gap = Violation::new(Rule::RowCount, found, "one unbroken block of rows");
            return Err(rows.fault(gap).into());
        }
        let width = rows.require_row()?.len();
        if width != cols {
            return Err(rows.wrong_width(width, cols).into());
        }
        rows.push(cols)?;
        last = line;
        more = rows.next_bare_line(is_interactive)?;
    }
    Ok(rows.format.finish().map_err(|fault| rows.fault_in(&last, fault))?)
}
