//! What `verify` says.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use meltgrid_grid::{Grid, Size, printable};
use meltgrid_verify::{Comparison, Puzzle, Run};
use serde::Serialize;

use crate::diagnostics::MalformedInput;
use crate::terminal::{BAD, FAINT, GOOD, duration, say, styled};

#[derive(Serialize)]
pub struct Files {
    pub puzzle: &'static str,
    pub oracle: bool,
    pub passed: usize,
    pub failed: usize,
    pub errors: usize,
    pub files: Vec<File>,
}

#[derive(Serialize)]
pub struct File {
    pub path: Option<String>,
    pub status: FileStatus,
    #[serde(flatten)]
    pub detail: Detail,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FileStatus {
    Ok,
    Disagreement,
    /// The solvers agree with each other, but not with a recorded answer.
    Mismatch,
    Error,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Detail {
    Checked(Checked),
    Unreadable { error: Unreadable },
}

#[derive(Serialize)]
pub struct Checked {
    answer: Option<u32>,
    expected: Vec<Recorded>,
    solvers: Vec<Answer>,
    warnings: Vec<String>,
    proof: Proof,
    #[serde(skip)]
    proven: Option<Answer>,
    #[serde(skip)]
    size: Size,
}

#[derive(Serialize)]
struct Recorded {
    path: String,
    answer: u32,
}

#[derive(Serialize)]
pub struct Answer {
    name: String,
    answer: Option<u32>,
    detail: String,
    seconds: f64,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    Checked,
    Failed,
}

#[derive(Serialize)]
pub struct Unreadable {
    message: String,
    rule: Option<&'static str>,
    line: Option<usize>,
    column: Option<usize>,
}

#[derive(Serialize)]
pub struct Random {
    pub puzzle: &'static str,
    pub oracle: bool,
    pub cases: u64,
    pub seed: u64,
    pub failure: Option<Disagreement>,
    pub proof: Proof,
}

#[derive(Serialize)]
pub struct Disagreement {
    pub family: String,
    pub input: String,
    pub solvers: Vec<Answer>,
}

impl Checked {
    pub fn new<P: Puzzle>(
        comparison: &Comparison<P>,
        recorded: Vec<(PathBuf, u32)>,
        warnings: Vec<String>,
    ) -> Self {
        let record = |(path, answer): (PathBuf, u32)| Recorded {
            path: path.to_string_lossy().into(),
            answer,
        };
        Self {
            answer: comparison.agreed().map(P::printed),
            expected: recorded.into_iter().map(record).collect(),
            solvers: comparison.runs.iter().map(Answer::of::<P>).collect(),
            warnings,
            proof: Proof::of(comparison),
            proven: comparison.proof.as_ref().map(Answer::of::<P>),
            size: comparison.grid.size(),
        }
    }

    pub fn status(&self) -> FileStatus {
        match self.answer {
            None => FileStatus::Disagreement,
            Some(answer) if self.expected.iter().any(|other| other.answer != answer) => {
                FileStatus::Mismatch
            }
            Some(_) => FileStatus::Ok,
        }
    }

    pub fn print(&self, name: &str) -> Result<()> {
        let status = match self.status() {
            FileStatus::Ok => styled(GOOD, "ok"),
            FileStatus::Mismatch => styled(BAD, "mismatch"),
            _ => styled(BAD, "disagreement"),
        };
        say!("{status} {name} ({})", self.size)?;
        for solver in &self.solvers {
            let panicked = if solver.answer.is_none() { "panicked: " } else { "" };
            say!("{}", solver.line(&format!("{panicked}{}", solver.detail)))?;
        }
        match &self.proven {
            Some(proof) if proof.answer.is_some() => {
                say!("{}  {}", proof.line(&proof.detail), styled(GOOD, "checked"))?
            }
            Some(proof) => {
                say!("{}  {}: {}", proof.line("-"), styled(BAD, "failed"), proof.detail)?
            }
            None => {}
        }
        for Recorded { path, answer } in &self.expected {
            let place = styled(FAINT, format!("in {}", printable(path)));
            say!("  {:11}{answer:<6} {place}", "expected")?;
        }
        Ok(())
    }
}

impl Answer {
    pub fn of<P: Puzzle>(run: &Run<P::Answer>) -> Self {
        Self {
            name: run.solver.clone(),
            answer: run.answer.as_ref().ok().map(|&answer| P::printed(answer)),
            detail: run.answer.as_ref().map_or_else(String::clone, ToString::to_string),
            seconds: run.time.as_secs_f64(),
        }
    }

    fn line(&self, text: &str) -> String {
        let time = duration(Duration::from_secs_f64(self.seconds));
        format!("  {:11}{text:6} {}", self.name, styled(FAINT, format!("{time:>10}")))
    }
}

impl Proof {
    pub fn of<P: Puzzle>(comparison: &Comparison<P>) -> Self {
        match &comparison.proof {
            Some(Run { answer: Ok(_), .. }) => Self::Checked,
            _ => Self::Failed,
        }
    }
}

impl Unreadable {
    pub fn new(error: &anyhow::Error) -> Self {
        let fault = error.downcast_ref::<MalformedInput>().map(|input| &input.fault);
        Self {
            message: format!("{error:#}"),
            rule: fault.map(|fault| fault.rule.name()),
            line: fault.map(|fault| fault.place.line),
            column: fault.map(|fault| fault.place.column),
        }
    }
}
