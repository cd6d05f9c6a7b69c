//! A text file for each student. It names no one else.

use std::collections::{BTreeMap, HashSet};

use meltgrid_grid::printable;
use meltgrid_judge::message;
use meltgrid_report::InWords;
use unicode_width::UnicodeWidthStr;

use super::rows::{Results, Row, last_part};
use crate::class::{file_name_for, free_name};
use crate::event::some_of;
use crate::files::Files;
use meltgrid_judge::grading::{Group, rounded};
use meltgrid_judge::printable_lines;
use meltgrid_report::style::padded;

/// A compiler's later errors mostly follow from its first ones.
const MOST_ERROR_LINES: usize = 40;

pub fn files(results: &Results) -> Files {
    let mut texts: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for row in &results.rows {
        texts.entry(row.student).or_default().push(text(results, row));
    }
    // Windows and macOS take names that differ only in case for the same.
    let mut taken = HashSet::new();
    let file = |(student, texts): (&str, Vec<String>)| {
        let name = free_name(&file_name_for(student), |name| taken.insert(name.to_lowercase()));
        (name + ".txt", texts.join("\n\n"))
    };
    texts.into_iter().map(file).collect()
}

pub fn text(results: &Results, row: &Row) -> String {
    text_for(results, row, row.student)
}

/// The same under another name, such as that of the student's group.
pub(super) fn text_for(results: &Results, row @ Row { marks, .. }: &Row, student: &str) -> String {
    let locale = results.locale;
    let name = printable(if row.file.is_empty() { "–" } else { last_part(row.file) });
    let student = printable(student);
    let puzzle = printable(&results.puzzle);
    let title =
        message!("feedback-title", student = student, puzzle = puzzle, file = name.as_str());
    let mut parts = vec![title.text(locale)];
    if !row.passed_over.is_empty() {
        let others = some_of(row.passed_over.iter().map(|other| printable(last_part(other))));
        parts.push(message!("feedback-passed-over", files = others).text(locale));
    }
    if marks.is_graded() {
        let verdict = locale.words(marks.verdict_name());
        parts.push(
            message!("feedback-score", score = results.score(row), verdict = verdict).text(locale),
        );
        parts.push(groups(results, row));
    } else {
        parts.push(locale.words("feedback-not-graded"));
    }
    if let Some(error) = row.error(locale) {
        let lines = Vec::from_iter(error.lines().take(MOST_ERROR_LINES)).join("\n");
        let lines = if row.file.is_empty() { lines } else { lines.replace(row.file, &name) };
        parts.push(printable_lines(&lines));
    }
    let explanation = marks.explanation.text.trim_matches('\n');
    if !explanation.is_empty() {
        parts.push(explanation.into());
    }
    parts.join("\n\n") + "\n"
}

fn groups(results: &Results, Row { marks, .. }: &Row) -> String {
    let widths = results.groups.iter().map(|group| results.group_name(group).width());
    let width = widths.max().unwrap_or(0);
    let line = |group: &Group| {
        let name = padded(&results.group_name(group), width);
        let points =
            format!("{}/{}", rounded(group.earned(&marks.verdicts)), rounded(group.points));
        let passed = group.passed(&marks.verdicts);
        let cases = message!("feedback-cases", passed = passed, total = group.tests.len());
        format!("  {name}  {points:>11}  {}\n", cases.text(results.locale))
    };
    String::from_iter(results.groups.iter().map(line))
        + &results.locale.words("feedback-all-or-nothing")
}
