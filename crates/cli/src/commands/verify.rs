//! `meltgrid verify`: do all solvers agree on these files, and with the recorded answers?

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use meltgrid_grid::{Grid, Size};
use meltgrid_verify::{Comparison, Lineup, Puzzle};
use serde_json::{Value, json};

use super::{Status, verify_random};
use crate::input::{Input, MalformedInput, shown};
use crate::puzzles::PuzzleName;
use crate::terminal::{self, BAD, FAINT, GOOD, counted, duration, say, styled};
use crate::{options, report};

/// Run every solver, and compare their answers with a checked proof
///
/// NAME.out and NAME.ans are checked too, where they lie beside NAME.in.
#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid verify swans lake.in tests/
  meltgrid verify iceberg huge.in --skip-oracle
  meltgrid verify swans --random 10000 --size 40x70 --seed 7")]
pub struct Verify {
    pub puzzle: PuzzleName,
    /// Inputs, or folders of .in files [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Leave out the naive oracle, which needs minutes on the largest grids; the proof stays
    #[arg(long)]
    skip_oracle: bool,
    /// Check N generated grids instead, on all cores
    #[arg(long, value_name = "N", conflicts_with = "paths", value_parser = clap::value_parser!(u64).range(1..))]
    random: Option<u64>,
    /// The size of the generated grids [default: mixed, up to 100x100]
    #[arg(long, value_name = "RxC", requires = "random", conflicts_with = "paths", value_parser = options::size)]
    size: Option<Size>,
    /// Replays an earlier run [default: a fresh one]
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "paths")]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn run<P: Puzzle>(&self) -> Result<Status> {
        if let Some(count) = self.random {
            let seed = options::seed_or_fresh(self.seed);
            let plan = verify_random::Plan {
                count,
                size: self.size,
                seed,
                lineup: self.lineup(),
                oracle: !self.skip_oracle,
            };
            return plan.run::<P>(self.json);
        }

        let (mut statuses, mut entries) = (Vec::new(), Vec::new());
        for input in Input::all(&self.paths) {
            let path = input.as_ref().ok().map(|input| {
                input.path().map_or("-".into(), |path| path.to_string_lossy().into_owned())
            });
            let (status, entry) = match input.and_then(|input| self.check::<P>(&input)) {
                Ok(checked) => {
                    if !self.json {
                        checked.print()?;
                    }
                    (checked.status(), checked.to_json(path))
                }
                Err(error) => {
                    report::error(&error);
                    (Status::Unable, error_json(path, &error))
                }
            };
            statuses.push(status);
            entries.push(entry);
        }

        let [passed, failed, errors] = [Status::Fine, Status::Found, Status::Unable]
            .map(|wanted| statuses.iter().filter(|&&status| status == wanted).count());
        if self.json {
            let oracle = !self.skip_oracle;
            say!(
                "{}",
                json!({"puzzle": P::NAME, "oracle": oracle, "passed": passed, "failed": failed, "errors": errors, "files": entries})
            )?;
        } else {
            let inputs = counted(statuses.len(), "input");
            let note = if self.skip_oracle { " (oracle skipped)" } else { "" };
            say!("{inputs}: {passed} ok, {failed} in disagreement, {errors} unreadable{note}")?;
        }
        Ok(statuses.into_iter().max().unwrap_or(Status::Fine))
    }

    fn lineup(&self) -> Lineup {
        if self.skip_oracle { Lineup::FAST } else { Lineup::ALL }.with_proof()
    }

    fn check<P: Puzzle>(&self, input: &Input) -> Result<Checked<P>> {
        let reading = input.read::<P::Grid>()?;
        let recorded = input.recorded_answers()?;
        let compare =
            |on_step: &mut dyn FnMut(u32)| self.lineup().compare::<P>(&reading.grid, on_step);
        let comparison = with_oracle_progress::<P, _>(&reading.grid, compare);
        let mut warnings: Vec<String> = reading.warnings.iter().map(ToString::to_string).collect();
        if let Some(remark) = comparison.agreed().and_then(P::remark) {
            report::warning(format_args!("{}: {remark}", input.name()));
            warnings.push(remark.into());
        }
        Ok(Checked { name: input.name(), comparison, recorded, warnings })
    }
}

/// Runs a job that reports the oracle's steps, with a bar if the grid is large enough to need one.
pub fn with_oracle_progress<P: Puzzle, T>(
    grid: &P::Grid,
    job: impl FnOnce(&mut dyn FnMut(u32)) -> T,
) -> T {
    let wanted = grid.size().area() > 40_000 && io::stderr().is_terminal();
    let mut bar = None;
    job(&mut |step| {
        if wanted {
            let start = || terminal::progress(P::steps(P::solve(grid)).into(), "");
            let bar = bar.get_or_insert_with(start);
            bar.set_message(format!("oracle, {} {step}", P::STEP));
            bar.set_position(step.into());
        }
    })
}

struct Checked<P: Puzzle> {
    name: String,
    comparison: Comparison<P>,
    recorded: Vec<(PathBuf, u32)>,
    warnings: Vec<String>,
}

impl<P: Puzzle> Checked<P> {
    fn verdict(&self) -> &'static str {
        match self.comparison.agreed().map(P::printed) {
            None => "disagreement",
            Some(answer) if self.recorded.iter().any(|&(_, other)| other != answer) => "mismatch",
            Some(_) => "ok",
        }
    }

    fn status(&self) -> Status {
        if self.verdict() == "ok" { Status::Fine } else { Status::Found }
    }

    fn print(&self) -> Result<()> {
        let style = if self.status() == Status::Fine { GOOD } else { BAD };
        say!("{} {} ({})", styled(style, self.verdict()), self.name, self.comparison.grid.size())?;
        for run in &self.comparison.runs {
            let answer = match &run.answer {
                Ok(answer) => answer.to_string(),
                Err(message) => format!("panicked: {message}"),
            };
            say!(
                "  {:11}{answer:6} {}",
                run.solver,
                styled(FAINT, format!("{:>10}", duration(run.time)))
            )?;
        }
        if let Some(proof) = &self.comparison.proof {
            let (answer, note) = match &proof.answer {
                Ok(answer) => (answer.to_string(), styled(GOOD, "checked")),
                Err(refusal) => ("-".into(), format!("{}: {refusal}", styled(BAD, "failed"))),
            };
            let time = styled(FAINT, format!("{:>10}", duration(proof.time)));
            say!("  {:11}{answer:6} {time}  {note}", "proof")?;
        }
        for (path, answer) in &self.recorded {
            say!(
                "  {:11}{:<6} {}",
                "expected",
                answer,
                styled(FAINT, format!("in {}", shown(path)))
            )?;
        }
        Ok(())
    }

    fn to_json(&self, path: Option<String>) -> Value {
        let recorded = |(path, answer): &(PathBuf, u32)| json!({"path": path.to_string_lossy(), "answer": answer});
        json!({
            "path": path,
            "status": self.verdict(),
            "answer": self.comparison.agreed().map(P::printed),
            "expected": self.recorded.iter().map(recorded).collect::<Value>(),
            "solvers": runs_json(&self.comparison),
            "warnings": self.warnings,
            "proof": proof_status(&self.comparison),
        })
    }
}

pub fn runs_json<P: Puzzle>(comparison: &Comparison<P>) -> Value {
    let entries = comparison.runs.iter().map(|run| {
        json!({
            "name": run.solver,
            "answer": run.answer.as_ref().ok().map(|&answer| P::printed(answer)),
            "detail": run.answer.as_ref().map_or_else(String::clone, ToString::to_string),
            "seconds": run.time.as_secs_f64(),
        })
    });
    entries.collect()
}

pub fn proof_status<P: Puzzle>(comparison: &Comparison<P>) -> &'static str {
    if comparison.proof.as_ref().is_some_and(|proof| proof.answer.is_ok()) {
        "checked"
    } else {
        "failed"
    }
}

fn error_json(path: Option<String>, error: &anyhow::Error) -> Value {
    let fault = error.downcast_ref::<MalformedInput>().map(|input| &input.fault);
    json!({
        "path": path,
        "status": "error",
        "error": {
            "message": format!("{error:#}"),
            "rule": fault.map(|fault| fault.rule.name()),
            "line": fault.map(|fault| fault.place.line),
            "column": fault.map(|fault| fault.place.column),
        },
    })
}
