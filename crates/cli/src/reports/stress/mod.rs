//! The result of a stress test, for people and as JSON.

pub mod json;
pub mod text;

use std::path::PathBuf;

use meltgrid_judge::{Finding, Report, Runtime, Settings, Verdict};
use meltgrid_judge::{Message, message};
use meltgrid_report::Locale;

/// What a report needs besides the judge's findings.
pub struct Circumstances {
    pub puzzle: String,
    pub settings: Settings,
    pub locale: Locale,
    /// How many characters a line may have.
    pub width: usize,
    pub stack_shortfall: Option<Message>,
    pub unraised_limits: Option<Message>,
    /// For a failure on a problem of the catalogue, what its expected answer rests on.
    pub second_opinion: Option<Message>,
    /// How many of the given cases are outside the judge's constraints.
    pub skipped: usize,
    /// Where the failure was saved.
    pub path: Option<PathBuf>,
    pub replay: Option<String>,
}

impl Circumstances {
    pub fn new(puzzle: String, settings: Settings, locale: Locale, width: usize) -> Self {
        let (stack_shortfall, unraised_limits, second_opinion, skipped, path, replay) =
            Default::default();
        Self {
            puzzle,
            settings,
            locale,
            width,
            stack_shortfall,
            unraised_limits,
            second_opinion,
            skipped,
            path,
            replay,
        }
    }
}

/// Why there is no report on the program's runs.
pub enum Obstacle<'a> {
    /// The compiler's errors, and what they show.
    DoesNotCompile(&'a str, Vec<Finding>),
    /// `at_fault` is `machine`, or a helper such as `reference`.
    NotJudged { at_fault: &'static str, cause: String },
}

/// The judge's notes, and those on what only the command knows.
fn notes<Input>(circumstances: &Circumstances, report: &Report<Input>) -> Vec<Message> {
    let settings = &circumstances.settings;
    // Python's own calls take none of that stack since 3.11, and its exceptions have a line.
    let may_need_stack =
        settings.source.as_ref().is_none_or(|source| source.runtime != Runtime::CPython)
            || report.verdict() == Verdict::RuntimeError
                && report.findings.iter().all(|finding| finding.line.is_none());
    let (is_pass, skipped) = (report.failure.is_none(), circumstances.skipped);
    let own = [
        circumstances.second_opinion.clone(),
        circumstances.unraised_limits.clone().filter(|_| is_pass && settings.explore),
        (is_pass && skipped > 0).then(|| {
            message!("skipped-outside-limits", cases = message!("cases", count = skipped))
        }),
        circumstances.stack_shortfall.clone().filter(|_| may_need_stack),
    ];
    report.notes(settings).into_iter().chain(own.into_iter().flatten()).collect()
}
