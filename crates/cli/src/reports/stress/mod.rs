//! The result of a stress test, for people and as JSON.

pub mod json;
pub mod text;

use std::path::PathBuf;

use meltgrid_judge::{Kind, Reduction, Report, Runtime, Settings, Verdict};
use meltgrid_texts::{Locale, Message, message};

/// What a report needs besides the judge's findings.
pub struct Circumstances<'a> {
    pub puzzle: String,
    pub settings: &'a Settings,
    pub locale: Locale,
    pub stack_shortfall: Option<Message>,
    /// Where the failure was saved.
    pub path: Option<PathBuf>,
    pub replay: Option<String>,
}

/// What the verdict does not cover.
fn notes<Input>(circumstances: &Circumstances, report: &Report<Input>) -> Vec<Message> {
    let settings = circumstances.settings;
    // Python's own calls take none of that stack since 3.11, and its exceptions have a line.
    let may_need_stack =
        settings.source.as_ref().is_none_or(|source| source.runtime != Runtime::CPython)
            || report.verdict() == Verdict::RuntimeError
                && report.findings.iter().all(|finding| finding.line.is_none());
    let is_only_slow =
        report.failure.as_ref().is_some_and(|failure| failure.reduction == Reduction::Costly)
            && report.verdict() == Verdict::TimeLimit
            && report.findings.iter().all(|finding| finding.kind != Kind::SlowAlgorithm);
    let near_limit = report.tally.near_limit.as_ref().filter(|_| report.failure.is_none());
    let notes = [
        is_only_slow.then(|| message!("other-machine")),
        near_limit.map(|origin| message!("near-limit", case = origin.to_string())),
        report.lacks_sanitizers.then(|| message!("no-sanitizers")),
        circumstances.stack_shortfall.clone().filter(|_| may_need_stack),
        (!settings.explore && report.failure.is_none()).then(|| message!("only-given")),
    ];
    notes.into_iter().flatten().collect()
}
