//! Errors and warnings, as people read them.

use std::fmt::{self, Display};
use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::AnsiColor;
use meltgrid_grid::{Malformed, Place, printable};
use meltgrid_judge::Message;
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::described::DescriptionError;

use crate::terminal::{BAD, styled};

/// An input whose text is not a valid grid.
#[derive(Debug)]
pub struct MalformedInput {
    pub name: String,
    pub fault: Box<Malformed>,
}

impl Display for MalformedInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.fault)
    }
}

impl std::error::Error for MalformedInput {}

/// A puzzle file that cannot be used.
#[derive(Debug)]
pub struct MalformedPuzzle {
    pub name: String,
    pub fault: DescriptionError,
}

impl Display for MalformedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.fault)
    }
}

impl std::error::Error for MalformedPuzzle {}

pub fn error(error: &anyhow::Error) {
    if let Some(MalformedInput { name, fault }) = error.downcast_ref() {
        to_stderr(malformed(name, fault));
    } else if let Some(MalformedPuzzle { name, fault }) = error.downcast_ref() {
        to_stderr(with_caret("puzzle-file", name, &fault.place, &fault.message, None));
    } else {
        to_stderr(format_args!("{}: {}", styled(BAD, "error"), lines(&format!("{error:#}"))));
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

/// Gives a note of a report as a warning, for a command that has no place for notes.
pub fn warn_of(note: Option<Message>) {
    note.into_iter().for_each(|note| warning(note.text(Locale::English)));
}

/// Someone else's text, with its line breaks and no other control characters.
pub fn lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<String>>().join("\n")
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
