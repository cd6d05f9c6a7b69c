//! The results as a table for the terminal.

use meltgrid_grid::printable;
use meltgrid_judge::grading::{Group, rounded};
use meltgrid_judge::{excerpt, message};
use meltgrid_report::InWords;
use meltgrid_report::style::{BAD, GOOD, padded, styled};
use unicode_width::UnicodeWidthStr;

use super::rows::{Results, Row, last_part};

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

pub fn of(results: &Results) -> String {
    let locale = results.locale;
    let heading = COLUMNS.map(|key| locale.words(key));
    let rows = Vec::from_iter(results.rows.iter().map(|row| cells(results, row)));
    let width =
        |column: usize| rows.iter().chain([&heading]).map(|cells| cells[column].width()).max();
    let widths = std::array::from_fn(|column| width(column).unwrap_or(0));

    let mut lines = vec![line(&heading, widths, None)];
    for (cells, row) in rows.iter().zip(&results.rows) {
        lines.push(line(cells, widths, Some(row)));
    }
    lines.push(String::new());
    lines.extend(results.rows.iter().filter_map(|row| remark(results, row)));
    let points = |group: &Group| format!("{} {}", results.group_name(group), rounded(group.points));
    let groups = Vec::from_iter(results.groups.iter().map(points)).join(", ");
    lines.push(message!("points-by-group", groups = groups).text(locale));
    lines.push(message!("graded", accepted = results.accepted(), all = rows.len()).text(locale));
    lines.join("\n") + "\n"
}

fn cells(results: &Results, row @ Row { marks, .. }: &Row) -> [String; 8] {
    // A student with one row needs no more of a long path than its end.
    let has_one_row = results.rows.iter().filter(|other| other.student == row.student).count() == 1;
    let file = if has_one_row && row.file.width() > 30 { last_part(row.file) } else { row.file };
    [
        printable(row.student),
        printable(file),
        results.locale.words(marks.verdict_name()),
        format!("{}/{}", marks.passed(), results.tests.len()),
        results.score(row),
        marks.seconds.map_or(String::new(), |seconds| format!("{seconds:.2} s")),
        marks.megabytes.map_or(String::new(), |megabytes| format!("{megabytes:.0} MB")),
        results.first_failure(row).unwrap_or_default().into(),
    ]
}

/// A row's verdict has a colour, and numbers stand to the right.
fn line(cells: &[String; 8], widths: [usize; 8], row: Option<&Row>) -> String {
    let laid_out = |(column, cell): (usize, &String)| match (column, row) {
        (2, Some(row)) if row.marks.is_accepted() => styled(GOOD, padded(cell, widths[column])),
        (2, Some(_)) => styled(BAD, padded(cell, widths[column])),
        (3..=6, _) => " ".repeat(widths[column] - cell.width()) + cell,
        _ => padded(cell, widths[column]),
    };
    Vec::from_iter(cells.iter().enumerate().map(laid_out)).join("  ").trim_end().into()
}

/// Why some cases of a row were not run.
fn remark(results: &Results, row: &Row) -> Option<String> {
    let file = printable(if row.file.is_empty() { row.student } else { row.file });
    if let Some(error) = row.short_error(results.locale) {
        let error = error
            .strip_prefix(row.file)
            .filter(|_| !row.file.is_empty())
            .map_or(format!(": {error}"), String::from);
        return Some(format!("{file}{}", excerpt(&error)));
    }
    let not_run = results.not_run(row);
    let last = not_run.last()?;
    let names = if not_run.len() > MOST_NAMED + 1 {
        format!("{} … {last}", not_run[..MOST_NAMED].join(", "))
    } else {
        not_run.join(", ")
    };
    let cases = message!("cases", count = not_run.len());
    Some(message!("not-run", file = file, cases = cases, names = names).text(results.locale))
}
