//! A text file for each student. It names no one else.

use std::collections::{BTreeMap, HashSet};

use meltgrid_grid::printable;
use meltgrid_judge::message;
use meltgrid_report::InWords;
use unicode_width::UnicodeWidthStr;

use super::{Results, Row, last_part};
use crate::class::file_name_for;
use crate::diagnostics;
use crate::grading::groups::Group;
use crate::grading::marks::rounded;
use crate::package::Files;
use crate::reports::padded;

/// A compiler's later errors mostly follow from its first ones.
const MOST_ERROR_LINES: usize = 40;

pub fn files(results: &Results) -> Files {
    let mut texts: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    results
        .rows
        .iter()
        .for_each(|row| texts.entry(row.student).or_default().push(text(results, row)));
    // Windows and macOS take names that differ only in case for the same.
    let mut taken = HashSet::new();
    let file = |(student, texts): (&str, Vec<String>)| {
        let own = file_name_for(student);
        let mut names =
            [own.clone()].into_iter().chain((2..).map(|number| format!("{own} ({number})")));
        let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        (name + ".txt", texts.join("\n\n"))
    };
    texts.into_iter().map(file).collect()
}

pub fn text(results: &Results, row @ Row { marks, .. }: &Row) -> String {
    let (locale, name) = (results.locale, printable(last_part(row.file)));
    let mut parts = vec![
        message!(
            "feedback-title",
            student = printable(row.student),
            puzzle = printable(&results.puzzle),
            file = name.as_str()
        )
        .text(locale),
    ];
    if !row.passed_over.is_empty() {
        let others =
            Vec::from_iter(row.passed_over.iter().map(|other| printable(last_part(other))));
        parts.push(message!("feedback-passed-over", files = others.join(", ")).text(locale));
    }
    if marks.is_graded() {
        parts.push(
            message!(
                "feedback-score",
                score = results.score(row),
                verdict = results.text(&marks.verdict)
            )
            .text(locale),
        );
        parts.push(groups(results, row));
    } else {
        parts.push(results.text("feedback-not-graded"));
    }
    if let Some(error) = row.error(locale) {
        let lines = Vec::from_iter(error.lines().take(MOST_ERROR_LINES)).join("\n");
        parts.push(diagnostics::lines(&lines.replace(row.file, &name)));
    }
    parts.extend(
        marks
            .explanation
            .iter()
            .map(|text| text.trim_matches('\n').to_owned())
            .filter(|text| !text.is_empty()),
    );
    parts.join("\n\n") + "\n"
}

fn groups(results: &Results, Row { marks, .. }: &Row) -> String {
    let width =
        results.groups.iter().map(|group| results.group_name(group).width()).max().unwrap_or(0);
    let line = |group: &Group| {
        let points = format!("{}/{}", rounded(marks.points_in(group)), rounded(group.points));
        let cases =
            message!("feedback-cases", passed = marks.passed_in(group), total = group.tests.len());
        format!(
            "  {}  {points:>11}  {}\n",
            padded(&results.group_name(group), width),
            cases.text(results.locale)
        )
    };
    String::from_iter(results.groups.iter().map(line)) + &results.text("feedback-all-or-nothing")
}
