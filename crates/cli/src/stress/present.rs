//! The result of a stress test, for people and as JSON.

use std::path::PathBuf;

use anyhow::Result;
use meltgrid_grid::{Grid, printable};
use meltgrid_runner::{Ending, Limits};
use meltgrid_verify::{Case, Puzzle};
use serde_json::{Value, json};

use super::explain::Explanation;
use super::judge::{Trial, Verdict, is_small};
use super::reduce::Reduction;
use super::search::{Culprit, Tally};
use crate::input::shown;
use crate::picture::{self, History, Scenery};
use crate::report;
use crate::terminal::{self, BAD, GOOD, counted, duration, say, styled};

pub struct Findings<P: Puzzle> {
    pub seed: u64,
    pub limits: Limits,
    pub tally: Tally,
    pub failure: Option<Finding<P>>,
}

pub struct Finding<P: Puzzle> {
    pub origin: Case<P>,
    pub trial: Trial<P>,
    pub reduction: Reduction,
    pub explanation: Option<Explanation<P>>,
    /// `None` if it could not be saved.
    pub path: Option<PathBuf>,
    pub replay: Option<String>,
    /// Advice for a program that is merely slow.
    pub if_slow: &'static str,
}

impl<P: Scenery> Findings<P> {
    fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict())
    }

    fn cases(&self) -> u64 {
        self.tally.passed + u64::from(self.failure.is_some())
    }

    pub fn print(&self) -> Result<()> {
        let style = if self.failure.is_some() { BAD } else { GOOD };
        let verdict = styled(style, self.verdict().name().replace('-', " "));
        say!("{verdict} after {} (--seed {})", counted(self.cases(), "case"), self.seed)?;
        if let Some(failure) = &self.failure {
            return failure.print(self.limits, self.tally.passed);
        }
        if let Some((time, Culprit { family, size })) = &self.tally.slowest {
            field(
                "time",
                format!(
                    "{} of {} at most, on {family} {size}",
                    duration(*time),
                    duration(self.limits.time)
                ),
            )?;
        }
        if let Some((bytes, Culprit { family, size })) = &self.tally.hungriest {
            field(
                "memory",
                format!(
                    "{:.1} MB of {} MB at most, on {family} {size}",
                    megabytes(*bytes),
                    self.limits.memory_mb
                ),
            )?;
        }
        Ok(())
    }

    pub fn to_json(&self) -> Value {
        let Tally { slowest, hungriest, .. } = &self.tally;
        json!({
            "verdict": self.verdict().name(),
            "cases": self.cases(),
            "seed": self.seed,
            "failure": self.failure.as_ref().map(Finding::to_json),
            "puzzle": P::NAME,
            "limits": {"seconds": self.limits.time.as_secs_f64(), "megabytes": self.limits.memory_mb},
            "highest_time": slowest.as_ref().map(|(time, case)| json!({"seconds": time.as_secs_f64(), "family": case.family, "size": case.size})),
            "highest_memory": hungriest.as_ref().map(|(bytes, case)| json!({"megabytes": megabytes(*bytes), "family": case.family, "size": case.size})),
        })
    }
}

impl<P: Scenery> Finding<P> {
    fn print(&self, limits: Limits, passed: u64) -> Result<()> {
        let (Self { origin, trial, .. }, size) = (self, self.trial.grid.size());
        match self.reduction {
            Reduction::Complete => say!("\nThe smallest failing input found is {size}:")?,
            Reduction::CutShort => {
                say!("\nThe time for shrinking ran out at {size}; replay it to go on.")?
            }
            Reduction::Costly => {
                let what = if trial.verdict() == Verdict::TimeLimit {
                    "was too slow"
                } else {
                    "took too much memory"
                };
                say!(
                    "\nAll its answers were right ({}), but it {what} on this machine",
                    counted(passed, "case")
                )?;
                say!("on {} {size}.", origin.name())?;
            }
        }
        if is_small(size) && size.rows <= 40 || self.path.is_none() && size.area() < 10_000 {
            say!("\n{}", trial.grid)?;
        } else {
            say!("")?;
        }

        field("expected", trial.expected.to_string())?;
        field("got", self.got(limits))?;
        let stderr: Vec<&str> =
            trial.outcome.stderr.lines().filter(|line| !line.trim().is_empty()).collect();
        if trial.verdict() != Verdict::WrongAnswer && !stderr.is_empty() {
            field("stderr", report::lines(&ends_of(&stderr)))?;
        }
        match self.explanation {
            Some(Explanation::Mistake(mistake)) => {
                field("mistake", format!("{}\n{}", mistake.name, wrapped(mistake.explanation)))?
            }
            Some(Explanation::Hint(hint)) => field("hint", wrapped(hint))?,
            None if self.is_merely_slow() => field("hint", wrapped(self.if_slow))?,
            None => {}
        }
        if is_small(size) && size.rows <= 20 {
            terminal::print(format_args!(
                "\n{}",
                picture::text::draw(&History::<P>::new(&trial.grid), None)
            ))?;
        }
        if let (Some(path), Some(replay)) = (&self.path, &self.replay) {
            say!("")?;
            field("saved", shown(path))?;
            field("replay", printable(replay))?;
        }
        Ok(())
    }

    fn is_merely_slow(&self) -> bool {
        self.reduction == Reduction::Costly && self.trial.verdict() == Verdict::TimeLimit
    }

    fn got(&self, limits: Limits) -> String {
        let outcome = &self.trial.outcome;
        match &outcome.ending {
            Ending::OutOfTime if outcome.time < limits.time / 2 => {
                format!("no end after {} of waiting", duration(limits.wall_clock()))
            }
            Ending::OutOfTime => format!("no end within {}", duration(limits.time)),
            Ending::OutOfMemory => format!("over {} MB of memory", limits.memory_mb),
            Ending::OutOfOutput => "too much output".into(),
            Ending::Crashed(how) => how.clone(),
            _ if self.trial.tokens().is_empty() => "no output".into(),
            _ => report::lines(&ends_of(&outcome.stdout.trim().lines().collect::<Vec<&str>>())),
        }
    }

    fn to_json(&self) -> Value {
        let outcome = &self.trial.outcome;
        let (mistake, explanation) = match self.explanation {
            Some(Explanation::Mistake(mistake)) => (Some(mistake.name), Some(mistake.explanation)),
            Some(Explanation::Hint(hint)) => (None, Some(hint)),
            None => (None, self.is_merely_slow().then_some(self.if_slow)),
        };
        json!({
            "input_path": self.path.as_ref().map(|path| path.to_string_lossy()),
            "expected": self.trial.expected.to_string(),
            "got": outcome.stdout.trim().chars().take(1000).collect::<String>(),
            "mistake": mistake,
            "explanation": explanation,
            "rows": self.trial.grid.size().rows,
            "cols": self.trial.grid.size().cols,
            "family": self.origin.name(),
            "shrinking": match self.reduction {
                Reduction::Complete => "complete",
                Reduction::CutShort => "cut-short",
                Reduction::Costly => "not-shrunk",
            },
            "crash": if let Ending::Crashed(how) = &outcome.ending { Some(how) } else { None },
            "stderr": outcome.stderr,
            "replay": self.replay,
        })
    }
}

fn field(name: &str, value: String) -> Result<()> {
    say!("{name:10}{}", value.replace('\n', "\n          "))
}

/// The first and last few lines, each cut to a readable length.
fn ends_of(lines: &[&str]) -> String {
    let kept = if lines.len() > 9 {
        [&lines[..3], &["…"], &lines[lines.len() - 5..]].concat()
    } else {
        lines.to_vec()
    };
    kept.iter().map(|line| line.chars().take(200).collect()).collect::<Vec<String>>().join("\n")
}

fn wrapped(text: &str) -> String {
    textwrap::fill(text, terminal::width().clamp(40, 100) - 10)
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
