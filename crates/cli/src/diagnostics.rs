//! Errors and warnings, as people read them.

use std::fmt::{self, Display};
use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::AnsiColor;
use meltgrid_grid::{Malformed, printable};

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

pub fn error(error: &anyhow::Error) {
    match error.downcast_ref::<MalformedInput>() {
        Some(input) => to_stderr(malformed(&input.name, &input.fault)),
        None => {
            to_stderr(format_args!("{}: {}", styled(BAD, "error"), lines(&format!("{error:#}"))))
        }
    }
}

pub fn warning(message: impl Display) {
    to_stderr(format_args!(
        "{}: {message}",
        styled(AnsiColor::Yellow.on_default().bold(), "warning")
    ));
}

/// Someone else's text, with its line breaks and no other control characters.
pub fn lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<String>>().join("\n")
}

/// The fault, its line, and a caret under the place.
pub fn malformed(name: &str, fault: &Malformed) -> String {
    let place = &fault.place;
    let caret = AnnotationKind::Primary.span(place.excerpt_offset..place.excerpt_offset);
    let group = Level::ERROR
        .primary_title(format!(
            "{name}:{}:{}: found {}, expected {}",
            place.line, place.column, fault.found, fault.expected
        ))
        .id(fault.rule.name())
        .element(Snippet::source(&place.excerpt).line_start(place.line).annotation(caret))
        .elements(fault.hint.iter().map(|hint| Level::HELP.message(hint)));
    Renderer::styled().render(&[group])
}

fn to_stderr(text: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(anstream::stderr(), "{text}");
}
