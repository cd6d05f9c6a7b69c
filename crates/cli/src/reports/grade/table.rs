//! The results in the terminal.

use anyhow::Result;
use meltgrid_grid::printable;
use meltgrid_judge::message;
use meltgrid_report::InWords;
use unicode_width::UnicodeWidthStr;

use super::{Results, Row, last_part};
use crate::grading::marks::rounded;
use crate::reports::{excerpt, padded};
use crate::terminal::{BAD, GOOD, say, styled};

/// How many of the cases that were not run are named under the table.
const MOST_NAMED: usize = 4;
const COLUMNS: [&str; 8] = [
    "column-student",
    "column-file",
    "column-verdict",
    "column-passed",
    "column-score",
    "label-time",
    "label-memory",
    "column-failure",
];

pub fn print(results: &Results) -> Result<()> {
    // A student with one row needs no more of a long path than its end.
    let has_one_row =
        |row: &Row| results.rows.iter().filter(|other| other.student == row.student).count() == 1;
    let cells = |row @ Row { marks, .. }: &Row| {
        [
            printable(row.student),
            printable(if has_one_row(row) && row.file.width() > 30 {
                last_part(row.file)
            } else {
                row.file
            }),
            results.text(&marks.verdict),
            format!("{}/{}", row.passed(), results.tests.len()),
            results.score(row),
            marks.seconds.map_or(String::new(), |seconds| format!("{seconds:.2} s")),
            marks.megabytes.map_or(String::new(), |megabytes| format!("{megabytes:.0} MB")),
            results.first_failure(row).unwrap_or_default().into(),
        ]
    };
    let lines = Vec::from_iter(
        [COLUMNS.map(|key| results.text(key))].into_iter().chain(results.rows.iter().map(cells)),
    );
    let widths: [usize; 8] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].width()).max().unwrap_or(0)
    });
    for (line, row) in lines.iter().zip([None].into_iter().chain(results.rows.iter().map(Some))) {
        let cell = |(column, cell): (usize, &String)| match (column, row) {
            (2, Some(row)) => {
                styled(if row.marks.is_accepted() { GOOD } else { BAD }, padded(cell, widths[2]))
            }
            (3..=6, _) => padded("", widths[column] - cell.width()) + cell,
            _ => padded(cell, widths[column]),
        };
        say!("{}", Vec::from_iter(line.iter().enumerate().map(cell)).join("  ").trim_end())?;
    }

    say!("")?;
    results
        .rows
        .iter()
        .filter_map(|row| remark(results, row))
        .try_for_each(|remark| say!("{remark}"))?;
    let points = results
        .groups
        .iter()
        .map(|group| format!("{} {}", results.group_name(group), rounded(group.points)));
    say!(
        "{}",
        message!("points-by-group", groups = Vec::from_iter(points).join(", "))
            .text(results.locale)
    )?;
    say!(
        "{}",
        message!("graded", accepted = results.accepted(), all = results.rows.len())
            .text(results.locale)
    )
}

/// Why some cases of a row were not run.
fn remark(results: &Results, row: &Row) -> Option<String> {
    let (file, not_run) = (printable(row.file), results.not_run(row));
    if let Some(error) = row.short_error(results.locale) {
        let error = error.strip_prefix(row.file).map_or(format!(": {error}"), String::from);
        return Some(format!("{file}{}", excerpt(&error)));
    }
    let last = not_run.last()?;
    let names = match not_run.len() > MOST_NAMED + 1 {
        true => format!("{} … {last}", not_run[..MOST_NAMED].join(", ")),
        false => not_run.join(", "),
    };
    Some(
        message!(
            "not-run",
            file = file,
            cases = message!("cases", count = not_run.len()),
            names = names
        )
        .text(results.locale),
    )
}
