//! The judge's report, in words that the page only has to lay out.

use meltgrid_judge::message;
use meltgrid_judge::{self as judge, Reduction, Settings, Source, Verdict};
use meltgrid_report::InWords;
use meltgrid_verify::task::Input;
use serde::Serialize;
use tsify::Tsify;

use crate::drawing::Drawing;
use crate::remark::{Remark, Remarks};
use crate::text::Text;

/// Gives the picture of an input. The page draws a melt by itself, so its first module needs none.
pub type Draw = fn(&Input) -> Option<Drawing>;

const LONGEST_EXCERPT: usize = 2000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// What this browser came to, named as in the command's JSON.
    verdict: &'static str,
    verdict_in_words: Text,
    /// Why the judge may come to another.
    doubt: Option<Finding>,
    /// For a pass, the size up to which the browser's stack was enough, if it was not for all.
    passed_up_to: Option<String>,
    cases: Option<Text>,
    mistake: Option<(String, Text)>,
    findings: Vec<Finding>,
    failure: Option<Failure>,
    /// What the compiler or the failing run wrote to standard error.
    stderr: String,
    /// The line of the compiler's first error.
    error_line: Option<usize>,
    /// What was and was not checked.
    notes: Vec<Text>,
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    kind: String,
    line: Option<usize>,
    text: Text,
}

#[derive(Serialize, Tsify)]
pub struct Failure {
    heading: Text,
    input: String,
    drawing: Option<Drawing>,
    expected: Option<String>,
    got: Text,
    twin: Option<Twin>,
}

/// An input that passes, one edit away from the one that fails.
#[derive(Serialize, Tsify)]
pub struct Twin {
    input: String,
    drawing: Option<Drawing>,
    text: Text,
}

impl Report {
    pub fn of_errors(source: &Source, error_line: Option<usize>, remarks: Remarks) -> Self {
        let findings = source.findings_of_errors(&source.warnings);
        // A finding names something that only Windows has, and so the judge's compiler lacks it too.
        let doubt = remarks.doubt.filter(|_| findings.is_empty());
        Self {
            verdict: Verdict::CompileError.name(),
            verdict_in_words: message!(Verdict::CompileError.name()).into(),
            doubt: doubt.map(|doubt| Finding::new("page-doubt", doubt)),
            passed_up_to: None,
            cases: None,
            mistake: None,
            findings: Finding::all(remarks.cause, findings),
            failure: None,
            stderr: excerpt(&source.warnings),
            error_line,
            notes: Vec::new(),
        }
    }

    pub fn of_runs(
        settings: &Settings,
        report: judge::Report,
        remarks: Remarks,
        draw: Draw,
    ) -> Self {
        let failure = report.failure.as_ref();
        let diagnosis = failure.and_then(|failure| failure.diagnosis.as_ref());
        let passed_up_to = report.tally.passed_up_to().filter(|_| failure.is_none());
        // The command's note on another machine speaks of its options.
        let notes = report.notes(settings).into_iter().filter(|note| note.key != "other-machine");
        let coverage = report.coverage().filter(|_| passed_up_to.is_none());
        Self {
            verdict: report.verdict().name(),
            verdict_in_words: message!(report.verdict().name()).into(),
            doubt: remarks.doubt.map(|doubt| Finding::new("page-doubt", doubt)),
            passed_up_to: passed_up_to.map(|size| size.to_string()),
            cases: Some(message!("cases", count = report.cases()).into()),
            mistake: diagnosis.map(|it| (it.names(), Text::new(|locale| it.text(locale)))),
            failure: failure.map(|failure| Failure::new(settings, failure, draw)),
            stderr: failure.map_or(String::new(), |failure| excerpt(&failure.stderr)),
            error_line: None,
            notes: coverage.into_iter().chain(notes).map(Text::from).collect(),
            findings: Finding::all(remarks.cause, report.findings),
        }
    }
}

impl Finding {
    fn new(key: &str, Remark { reason, what, line }: Remark) -> Self {
        let text = message!(key, reason = reason.as_str(), what = what);
        Self { kind: reason, line, text: text.into() }
    }

    fn all(cause: Option<Remark>, of_the_judge: Vec<judge::Finding>) -> Vec<Self> {
        let cause = cause.map(|cause| Self::new("page-cause", cause));
        cause.into_iter().chain(of_the_judge.into_iter().map(Self::from)).collect()
    }
}

impl From<judge::Finding> for Finding {
    fn from(finding: judge::Finding) -> Self {
        Self { kind: finding.kind.name().into(), line: finding.line, text: finding.text.into() }
    }
}

impl Failure {
    fn new(settings: &Settings, failure: &judge::Failure, draw: Draw) -> Self {
        let trial = &failure.trial;
        // The command's words for this speak of its replay command.
        let heading = match failure.reduction {
            Reduction::CutShort => message!("shrunk", size = trial.size.to_string()),
            _ => failure.heading(),
        };
        let in_place_of_an_answer = failure.in_place_of_an_answer(settings.limits);
        let twin = failure.twin.as_ref().map(|twin| Twin {
            input: twin.input.to_string(),
            drawing: draw(&twin.input),
            text: twin.text().into(),
        });
        Self {
            heading: heading.into(),
            input: trial.input.to_string(),
            drawing: draw(&trial.input),
            expected: trial.expected.as_deref().map(excerpt),
            got: in_place_of_an_answer
                .map_or_else(|| Text::new(|_| excerpt(&trial.outcome.stdout)), Text::from),
            twin,
        }
    }
}

/// The start of a text, with the characters that cannot be seen spelled out.
fn excerpt(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_graphic() || c.is_ascii_whitespace();
    let shown = |c: char| if is_plain(c) { c.to_string() } else { c.escape_debug().to_string() };
    let mut characters = text.trim_ascii_end().chars();
    let start: String = characters.by_ref().take(LONGEST_EXCERPT).map(shown).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
