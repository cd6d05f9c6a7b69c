//! The results for a spreadsheet.

use anyhow::Result;
use meltgrid_grid::printable;
use meltgrid_judge::excerpt;

use super::{Results, Row};

const COLUMNS: [&str; 12] = [
    "file",
    "verdict",
    "passed",
    "total",
    "seconds",
    "megabytes",
    "first_failure",
    "not_run",
    "student",
    "score",
    "error",
    "id",
];

/// Without the byte order mark, Excel reads Korean in the system's code page. Passed and total
/// are apart, since it would take `3/33` for a date.
pub fn of(results: &Results) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(COLUMNS)?;
    for row @ Row { marks, .. } in &results.rows {
        writer.write_record([
            as_text(row.file),
            marks.verdict_name().into(),
            marks.passed().to_string(),
            results.tests.len().to_string(),
            marks.seconds.map_or(String::new(), |seconds| format!("{seconds:.3}")),
            marks.megabytes.map_or(String::new(), |megabytes| format!("{megabytes:.1}")),
            as_text(results.first_failure(row).unwrap_or_default()),
            as_text(&results.not_run(row).join(" ")),
            as_text(row.student),
            results.score(row),
            as_text(&excerpt(&row.short_error(results.locale).unwrap_or_default())),
            as_text(&row.member.id),
        ])?;
    }
    Ok(writer.into_inner()?)
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t') {
        format!("'{cell}")
    } else {
        cell
    }
}
