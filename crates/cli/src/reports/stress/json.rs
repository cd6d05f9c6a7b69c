//! A stress test's report as JSON, which is always in English.

use std::fmt::Display;

use meltgrid_judge::Message;
use meltgrid_judge::{Ending, Failure, Finding, Origin, Reduction, Report};
use meltgrid_report::{InWords, Locale};
use serde::Serialize;

use super::{Circumstances, Obstacle, notes};
use crate::reports::megabytes;

#[derive(Serialize)]
pub struct Json<'a> {
    verdict: &'static str,
    cases: u64,
    seed: u64,
    failure: Option<FailureJson<'a>>,
    puzzle: &'a str,
    limits: LimitsJson,
    highest_time: Option<Peak<'a>>,
    highest_memory: Option<Peak<'a>>,
    largest_compared: Option<String>,
    uncompared: u64,
    findings: Vec<FindingJson>,
    notes: Vec<String>,
    compile_errors: Option<&'a str>,
    largest_tried: Option<String>,
    refused: u64,
    skipped: usize,
    not_judged: Option<NotJudgedJson<'a>>,
    screened: u64,
    answers: AnswersJson,
}

#[derive(Default, Serialize)]
struct AnswersJson {
    different: usize,
    lowest: Option<i64>,
    highest: Option<i64>,
}

#[derive(Serialize)]
struct TwinJson<'a> {
    input: String,
    answer: &'a str,
    difference: String,
}

#[derive(Serialize)]
struct NotJudgedJson<'a> {
    at_fault: &'static str,
    cause: &'a str,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    input_path: Option<String>,
    expected: Option<&'a str>,
    got: String,
    mistake: Option<String>,
    explanation: Option<String>,
    rows: usize,
    cols: usize,
    family: &'a str,
    shrinking: &'static str,
    crash: Option<&'a str>,
    stderr: &'a str,
    replay: Option<&'a str>,
    twin: Option<TwinJson<'a>>,
}

#[derive(Serialize)]
struct LimitsJson {
    seconds: f64,
    megabytes: u64,
}

#[derive(Serialize)]
struct Peak<'a> {
    #[serde(flatten)]
    amount: Amount,
    family: &'a str,
    size: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Amount {
    Seconds(f64),
    Megabytes(f64),
}

impl<'a> Peak<'a> {
    fn new(amount: Amount, origin: &'a Origin) -> Self {
        Self { amount, family: &origin.name, size: origin.size.to_string() }
    }
}

#[derive(Serialize)]
struct FindingJson {
    kind: &'static str,
    line: Option<usize>,
    text: String,
}

pub fn of_report<'a, Input: Display>(
    circumstances: &'a Circumstances,
    report: &'a Report<Input>,
) -> Json<'a> {
    let tally = &report.tally;
    let notes: Vec<String> = notes(circumstances, report).iter().map(english).collect();
    let hint =
        report.findings.first().map(|finding| english(&finding.text)).or(notes.first().cloned());
    Json {
        verdict: report.verdict().name(),
        cases: report.cases(),
        failure: report.failure.as_ref().map(|failure| of_failure(circumstances, failure, hint)),
        highest_time: tally
            .highest_time
            .as_ref()
            .map(|(time, origin)| Peak::new(Amount::Seconds(time.as_secs_f64()), origin)),
        highest_memory: tally
            .highest_memory
            .as_ref()
            .map(|(bytes, origin)| Peak::new(Amount::Megabytes(megabytes(*bytes)), origin)),
        largest_compared: tally.largest_compared.map(|size| size.to_string()),
        uncompared: tally.uncompared,
        notes,
        largest_tried: tally.largest_tried.map(|size| size.to_string()),
        refused: tally.refused,
        skipped: circumstances.skipped + tally.skipped.len(),
        screened: tally.screened,
        answers: AnswersJson {
            different: tally.different_answers(),
            lowest: tally.answer_range.map(|(lowest, _)| lowest),
            highest: tally.answer_range.map(|(_, highest)| highest),
        },
        ..without_runs(circumstances, &report.findings)
    }
}

pub fn of_obstacle<'a>(circumstances: &'a Circumstances, obstacle: &'a Obstacle) -> Json<'a> {
    match obstacle {
        Obstacle::DoesNotCompile(errors, findings) => Json {
            verdict: "compile-error",
            compile_errors: Some(errors),
            ..without_runs(circumstances, findings)
        },
        Obstacle::NotJudged { at_fault, cause } => Json {
            not_judged: Some(NotJudgedJson { at_fault, cause }),
            ..without_runs(circumstances, &[])
        },
    }
}

fn without_runs<'a>(circumstances: &'a Circumstances, findings: &[Finding]) -> Json<'a> {
    let limits = circumstances.settings.limits;
    let of_finding = |finding: &Finding| FindingJson {
        kind: finding.kind.name(),
        line: finding.line,
        text: english(&finding.text),
    };
    Json {
        verdict: "not-judged",
        cases: 0,
        seed: circumstances.settings.seed,
        failure: None,
        puzzle: &circumstances.puzzle,
        limits: LimitsJson { seconds: limits.time.as_secs_f64(), megabytes: limits.memory_mb },
        highest_time: None,
        highest_memory: None,
        largest_compared: None,
        uncompared: 0,
        findings: findings.iter().map(of_finding).collect(),
        notes: Vec::new(),
        compile_errors: None,
        largest_tried: None,
        refused: 0,
        skipped: circumstances.skipped,
        not_judged: None,
        screened: 0,
        answers: AnswersJson::default(),
    }
}

fn of_failure<'a, Input: Display>(
    circumstances: &'a Circumstances,
    failure: &'a Failure<Input>,
    hint: Option<String>,
) -> FailureJson<'a> {
    let (trial, diagnosis) = (&failure.trial, failure.diagnosis.as_ref());
    FailureJson {
        input_path: circumstances.path.as_ref().map(|path| path.to_string_lossy().into()),
        expected: trial.expected.as_deref(),
        got: trial.outcome.stdout.trim().chars().take(1000).collect(),
        mistake: diagnosis.map(|diagnosis| diagnosis.names()),
        explanation: diagnosis.map(|diagnosis| diagnosis.text(Locale::English)).or(hint),
        rows: trial.size.rows,
        cols: trial.size.cols,
        family: &failure.origin.name,
        shrinking: match failure.reduction {
            Reduction::Complete | Reduction::Outgrown => "complete",
            Reduction::CutShort => "cut-short",
            _ => "not-shrunk",
        },
        crash: if let Ending::Crashed(how) = &trial.outcome.ending { Some(how) } else { None },
        stderr: &failure.stderr,
        replay: circumstances.replay.as_deref(),
        twin: failure.twin.as_ref().map(|twin| TwinJson {
            input: twin.input.to_string(),
            answer: &twin.answer,
            difference: english(&twin.difference),
        }),
    }
}

fn english(message: &Message) -> String {
    message.text(Locale::English)
}
