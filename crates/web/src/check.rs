//! Has the judge test a program that the page runs, with the limits and the search of the command.

use std::fmt::Display;

use meltgrid_grid::Size;
use meltgrid_judge::Language;
use meltgrid_judge::Message;
use meltgrid_judge::{Error, Limits, Problem, Settings, Source, stress};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::doubts::{self, Doubt};
use crate::drawing::Drawing;
use crate::host::{Browser, PageHost};
use crate::report::Report;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Program {
    /// Its extension gives the language.
    file_name: String,
    text: String,
    built: Built,
}

/// What came of compiling a program.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Built {
    is_built: bool,
    /// The compiler's warnings, or its errors.
    messages: String,
    #[tsify(optional)]
    error_line: Option<usize>,
    #[tsify(optional)]
    other_version: Option<OtherVersion>,
    #[serde(default)]
    doubts: Vec<Doubt>,
}

/// The version as which C or C++ was built, if not as the judge's default.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub enum OtherVersion {
    C23,
    Cpp14,
    Cpp23,
}

/// A puzzle, and what a report says of its inputs.
pub struct Subject<P: Problem> {
    pub problem: P,
    /// The judge's limits for C.
    pub limits: Limits,
    /// The largest grid that the judge gives.
    pub largest: Size,
    pub draw: fn(&P::Input) -> Option<Drawing>,
    pub second_opinion: SecondOpinion<P::Input>,
}

/// Says what the expected answer of a failing input rests on, or fails if that answer cannot be trusted.
pub type SecondOpinion<Input> = Box<dyn Fn(&Input) -> Result<Option<Message>, JsError>>;

pub async fn check<P: Problem<Input: Display>>(
    subject: Subject<P>,
    program: Ts<Program>,
    page: PageHost,
) -> Result<Ts<Report>, JsValue> {
    let Program { file_name, text, built } = program.to_rust().map_err(JsError::from)?;
    let language = Language::of_file(file_name.as_ref());
    let language = language.ok_or_else(|| JsError::new("the file's name shows no language"))?;
    let mut source = Source::new(file_name, text, language.runtime());
    source.warnings = built.messages;
    source.other_version = built.other_version.map(|version| match version {
        OtherVersion::C23 => ("C23", "C11"),
        OtherVersion::Cpp14 => ("C++14", "C++17"),
        OtherVersion::Cpp23 => ("C++23", "C++17"),
    });
    let report = if built.is_built {
        let host = Browser::new(page, language.runtime(), built.doubts);
        let mut settings = Settings::new(language.allowance(subject.limits));
        settings.source = Some(source);
        judged(&subject, host, &settings).await?
    } else {
        Report::of_errors(&source, built.error_line, built.doubts)
    };
    Ok(report.into_ts().map_err(JsError::from)?)
}

async fn judged<P: Problem<Input: Display>>(
    subject: &Subject<P>,
    host: Browser,
    settings: &Settings,
) -> Result<Report, JsValue> {
    let report = match stress(&subject.problem, &host, settings, Vec::new()).await {
        Ok(report) => report,
        Err(Error::Host(error)) => return Err(error),
        Err(_) => {
            return Err(JsError::new("the page's puzzles have no helper that could fail").into());
        }
    };
    let second_opinion = match &report.failure {
        Some(failure) => (subject.second_opinion)(&failure.trial.input)?,
        None => None,
    };
    doubts::of_runs(settings, &report, subject.largest)
        .into_iter()
        .for_each(|doubt| host.raise(doubt));
    let mut doubts = host.into_doubts();
    doubts.retain(|doubt| doubt.concerns(&report));
    Ok(Report::of_runs(settings, report, doubts, second_opinion, subject.draw))
}
