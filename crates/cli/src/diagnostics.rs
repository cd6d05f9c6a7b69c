//! Errors and warnings, as people read them.

use std::fmt::Display;
use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::AnsiColor;
use meltgrid_grid::{Malformed, Place};
use meltgrid_judge::printable_lines;
use meltgrid_report::style::{BAD, styled};
use meltgrid_verify::described::DescriptionError;
use meltgrid_verify::task::{Answers, Facts};

/// An input whose text is not a valid grid.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {fault}")]
pub struct MalformedInput {
    pub name: String,
    pub fault: Box<Malformed>,
}

/// A puzzle file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {fault}")]
pub struct MalformedPuzzle {
    pub name: String,
    pub fault: DescriptionError,
}

pub fn error(error: &anyhow::Error) {
    if let Some(MalformedInput { name, fault }) = error.downcast_ref() {
        to_stderr(malformed(name, fault));
    } else if let Some(MalformedPuzzle { name, fault }) = error.downcast_ref() {
        to_stderr(with_caret("puzzle-file", name, &fault.place, &fault.message, None));
    } else {
        to_stderr(format_args!(
            "{}: {}",
            styled(BAD, "error"),
            printable_lines(&format!("{error:#}"))
        ));
    }
}

pub fn warning(message: impl Display) {
    to_stderr(format_args!(
        "{}: {message}",
        styled(AnsiColor::Yellow.on_default().bold(), "warning")
    ));
}

pub fn note(message: impl Display) {
    to_stderr(format_args!("{}: {message}", styled(AnsiColor::Cyan.on_default().bold(), "note")));
}

/// Says so if a puzzle's own answers are not proven.
pub fn note_on_answers(facts: &Facts) {
    if facts.answers == Answers::OfASolver {
        note(
            "the answers of this problem come from a solver that agrees with a second, naive one in its tests; they are not proven",
        );
    }
}

pub fn malformed(name: &str, fault: &Malformed) -> String {
    let message = format!("found {}, expected {}", fault.found, fault.expected);
    with_caret(fault.rule.name(), name, &fault.place, &message, fault.hint.as_deref())
}

/// A fault, its line, and a caret under the place.
fn with_caret(tag: &str, name: &str, place: &Place, message: &str, hint: Option<&str>) -> String {
    let caret = AnnotationKind::Primary.span(place.excerpt_offset..place.excerpt_offset);
    let group = Level::ERROR
        .primary_title(format!("{name}:{}:{}: {message}", place.line, place.column))
        .id(tag)
        .element(Snippet::source(&place.excerpt).line_start(place.line).annotation(caret))
        .elements(hint.map(|hint| Level::HELP.message(hint)));
    Renderer::styled().render(&[group])
}

fn to_stderr(text: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(anstream::stderr(), "{text}");
}
