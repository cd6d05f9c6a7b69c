//! Has the judge test a program that the page runs, with the limits and the search of the command.

use meltgrid_judge::{Judged, Language, Settings, Source, stress};
use meltgrid_verify::task::Task;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::doubts;
use crate::host::{Browser, PageHost};
use crate::remark::Remarks;
use crate::report::{Draw, Report};

/// The command has several cores for its experiments, and quicker runs.
const MORE_TIME_TO_EXAMINE: u32 = 2;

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
    remarks: Remarks,
}

/// The version as which C or C++ was built, if not as the judge's default.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub enum OtherVersion {
    C23,
    Cpp14,
    Cpp23,
}

pub async fn check(
    task: &dyn Task,
    draw: Draw,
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
        let host = Browser::new(page, language.runtime());
        let mut settings = Settings::new(language.limits(task.facts()));
        settings.examining_time *= MORE_TIME_TO_EXAMINE;
        settings.source = Some(source);
        let report = judged(task, draw, &host, &settings, built.remarks).await;
        report.map_err(|error| host.thrown(error))?
    } else {
        Report::of_errors(&source, built.error_line, built.remarks)
    };
    Ok(report.into_ts().map_err(JsError::from)?)
}

async fn judged(
    task: &dyn Task,
    draw: Draw,
    host: &Browser,
    settings: &Settings,
    of_the_build: Remarks,
) -> Judged<Report> {
    let report = stress(task, host, settings, Vec::new()).await?;
    let input = report.failure.as_ref().map(|failure| failure.trial.input.to_string());
    let of_runs = host.remarks_on(input.as_deref());
    let cause = of_runs.cause.clone();
    let mut doubt = match &report.failure {
        Some(failure) => doubts::of_a_failure(&report, failure, of_runs),
        None => doubts::of_a_pass(&report, of_runs, settings.limits),
    };
    if let Some(failure) = report.failure.as_ref().filter(|_| doubt.is_none()) {
        let largest = task.facts().largest_size;
        doubt = doubts::of_its_cost(host, failure, settings.limits, largest).await?;
    }
    let remarks = of_the_build.or(Remarks { doubt, cause });
    Ok(Report::of_runs(settings, report, remarks, draw))
}
