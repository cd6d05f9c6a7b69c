//! The result of a stress test, for people and as JSON.

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;
use meltgrid_grid::printable;
use meltgrid_judge::{Ending, Failure, Origin, Outcome, Reduction, Report, Verdict, is_small};
use meltgrid_runner::Limits;
use serde::Serialize;

use super::excerpt;
use crate::input::shown;
use crate::terminal::{self, BAD, GOOD, counted, duration, say, styled};

pub struct Stressed<'a, Input> {
    pub puzzle: &'a str,
    pub seed: u64,
    pub limits: Limits,
    pub report: &'a Report<Input>,
    /// Where the failure was saved.
    pub path: Option<PathBuf>,
    pub replay: Option<String>,
    /// Advice for a program that is merely slow.
    pub if_slow: &'static str,
}

impl<Input: Display> Stressed<'_, Input> {
    pub fn print(&self, picture: impl Fn(&Input) -> Option<String>) -> Result<()> {
        let Report { tally, failure, .. } = self.report;
        let style = if failure.is_some() { BAD } else { GOOD };
        let verdict = styled(style, self.report.verdict().name().replace('-', " "));
        say!("{verdict} after {} (--seed {})", counted(self.report.cases(), "case"), self.seed)?;
        if let Some(failure) = failure {
            return self.print_failure(failure, picture);
        }
        if let Some((time, Origin { name, size, .. })) = &tally.highest_time {
            let (time, limit) = (duration(*time), duration(self.limits.time));
            field("time", format!("{time} of {limit} at most, on {name} {size}"))?;
        }
        if let Some((bytes, Origin { name, size, .. })) = &tally.highest_memory {
            let (used, limit) = (megabytes(*bytes), self.limits.memory_mb);
            field("memory", format!("{used:.1} MB of {limit} MB at most, on {name} {size}"))?;
        }
        if tally.uncompared > 0 {
            let compared = tally
                .largest_compared
                .map_or("none were compared".into(), |size| format!("compared up to {size}"));
            let rest = counted(tally.uncompared, "case");
            field(
                "answers",
                wrapped(&format!(
                    "{compared}. The reference is too slow for {rest}, which tested only for crashes, time and memory."
                )),
            )?;
        }
        Ok(())
    }

    fn print_failure(
        &self,
        failure: &Failure<Input>,
        picture: impl Fn(&Input) -> Option<String>,
    ) -> Result<()> {
        let (Failure { origin, trial, .. }, size) = (failure, failure.trial.size);
        match failure.reduction {
            Reduction::Complete => say!("\nThe smallest failing input found is {size}:")?,
            Reduction::Costly => {
                let what = if trial.verdict() == Verdict::TimeLimit {
                    "was too slow"
                } else {
                    "took too much memory"
                };
                let passed = counted(self.report.tally.passed, "case");
                say!("\nAll its answers were right ({passed}), but it {what} on this machine")?;
                say!("on {} {size}.", origin.name)?;
            }
            _ => say!("\nThe time for shrinking ran out at {size}; replay it to go on.")?,
        }
        if is_small(size) && size.rows <= 40 || self.path.is_none() && size.area() < 10_000 {
            say!("\n{}", trial.input)?;
        } else {
            say!("")?;
        }

        field(
            "expected",
            trial
                .expected
                .as_deref()
                .map_or("unknown: the reference is too slow for it".into(), excerpt),
        )?;
        field("got", self.got(&trial.outcome))?;
        if trial.verdict() != Verdict::WrongAnswer && !trial.outcome.stderr.trim().is_empty() {
            field("stderr", excerpt(&trial.outcome.stderr))?;
        }
        match self.explanation(failure) {
            (Some(name), Some(text)) => field("mistake", format!("{name}\n{}", wrapped(text)))?,
            (None, Some(hint)) => field("hint", wrapped(hint))?,
            _ => {}
        }
        if is_small(size)
            && size.rows <= 20
            && let Some(picture) = picture(&trial.input)
        {
            terminal::print(format_args!("\n{picture}"))?;
        }
        if let (Some(path), Some(replay)) = (&self.path, &self.replay) {
            say!("")?;
            field("saved", shown(path))?;
            field("replay", printable(replay))?;
        }
        Ok(())
    }

    /// The mistake's name, and what there is to say.
    fn explanation(
        &self,
        failure: &Failure<Input>,
    ) -> (Option<&'static str>, Option<&'static str>) {
        let is_merely_slow =
            failure.reduction == Reduction::Costly && failure.trial.verdict() == Verdict::TimeLimit;
        match &failure.explanation {
            Some(explanation) => (explanation.mistake, Some(explanation.text)),
            None => (None, is_merely_slow.then_some(self.if_slow)),
        }
    }

    fn got(&self, outcome: &Outcome) -> String {
        let limits = self.limits;
        match &outcome.ending {
            Ending::OutOfTime if outcome.time < limits.time / 2 => {
                format!("no end after {} of waiting", duration(limits.wall_clock()))
            }
            Ending::OutOfTime => format!("no end within {}", duration(limits.time)),
            Ending::OutOfMemory => format!("over {} MB of memory", limits.memory_mb),
            Ending::OutOfOutput => "too much output".into(),
            Ending::Crashed(how) => how.clone(),
            _ if outcome.tokens().next().is_none() => "no output".into(),
            _ => excerpt(&outcome.stdout),
        }
    }

    pub fn json(&self) -> Json<'_> {
        let Report { tally, failure, .. } = self.report;
        Json {
            verdict: self.report.verdict().name(),
            cases: self.report.cases(),
            seed: self.seed,
            failure: failure.as_ref().map(|failure| self.failure_json(failure)),
            puzzle: self.puzzle,
            largest_compared: tally.largest_compared.map(|size| size.to_string()),
            uncompared: tally.uncompared,
            limits: LimitsJson {
                seconds: self.limits.time.as_secs_f64(),
                megabytes: self.limits.memory_mb,
            },
            highest_time: tally
                .highest_time
                .as_ref()
                .map(|(time, origin)| Peak::new(Amount::Seconds(time.as_secs_f64()), origin)),
            highest_memory: tally
                .highest_memory
                .as_ref()
                .map(|(bytes, origin)| Peak::new(Amount::Megabytes(megabytes(*bytes)), origin)),
        }
    }

    fn failure_json<'a>(&'a self, failure: &'a Failure<Input>) -> FailureJson<'a> {
        let (trial, (mistake, explanation)) = (&failure.trial, self.explanation(failure));
        FailureJson {
            input_path: self.path.as_ref().map(|path| path.to_string_lossy().into()),
            expected: trial.expected.as_deref(),
            got: trial.outcome.stdout.trim().chars().take(1000).collect(),
            mistake,
            explanation,
            rows: trial.size.rows,
            cols: trial.size.cols,
            family: &failure.origin.name,
            shrinking: match failure.reduction {
                Reduction::Complete => "complete",
                Reduction::Costly => "not-shrunk",
                _ => "cut-short",
            },
            crash: if let Ending::Crashed(how) = &trial.outcome.ending { Some(how) } else { None },
            stderr: &trial.outcome.stderr,
            replay: self.replay.as_deref(),
        }
    }
}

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
}

#[derive(Serialize)]
struct FailureJson<'a> {
    input_path: Option<String>,
    expected: Option<&'a str>,
    got: String,
    mistake: Option<&'a str>,
    explanation: Option<&'a str>,
    rows: usize,
    cols: usize,
    family: &'a str,
    shrinking: &'static str,
    crash: Option<&'a str>,
    stderr: &'a str,
    replay: Option<&'a str>,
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

fn field(name: &str, value: String) -> Result<()> {
    say!("{name:10}{}", value.replace('\n', "\n          "))
}

fn wrapped(text: &str) -> String {
    textwrap::fill(text, terminal::width().clamp(40, 100) - 10)
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
