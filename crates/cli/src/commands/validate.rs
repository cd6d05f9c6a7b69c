//! `meltgrid validate`: would the judge's validator accept these files?

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use meltgrid_grid::Rule;
use meltgrid_judge::Error;
use meltgrid_report::style::{BAD, GOOD, styled};
use meltgrid_verify::task::{Strictness, Task};

use crate::diagnostics::{self, MalformedInput};
use crate::input::Source;
use crate::puzzles::Puzzle;
use crate::status::Status;
use crate::terminal::say;
use crate::validator::Validator;

#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid validate iceberg tests/*.in
  meltgrid gen swans | meltgrid validate swans")]
pub struct Validate {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    puzzle: Puzzle,
    /// Inputs, or folders of .in files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Validate {
    pub fn run(&self) -> Result<Status> {
        let task = self.puzzle.open()?;
        let validator = Validator::of(task.facts())?;
        let mut status = Status::Fine;
        for source in Source::all(&self.files) {
            match source.and_then(|source| Ok((fault(task, &validator, &source)?, source.name()))) {
                Ok((None, name)) => say!("{}   {name}", styled(GOOD, "valid"))?,
                Ok((Some(why), name)) => {
                    say!("{} {name}\n{why}", styled(BAD, "invalid"))?;
                    status = Status::Found;
                }
                Err(error) if matches!(error.downcast_ref(), Some(Error::Interrupted)) => {
                    return Err(error);
                }
                Err(error) => {
                    diagnostics::error(&error);
                    status = status.max(Status::Unable);
                }
            }
        }
        Ok(status)
    }
}

/// Why the judge could not have written an input.
fn fault(task: &dyn Task, validator: &Validator, source: &Source) -> Result<Option<String>> {
    let reading = match source.read_with(|text| task.read(text, Strictness::Strict)) {
        Ok(reading) => reading,
        Err(error) => {
            let malformed: MalformedInput = error.downcast()?;
            if malformed.fault.rule != Rule::Layout || !is_sample(task, source) {
                return Ok(Some(diagnostics::malformed(&malformed.name, &malformed.fault)));
            }
            // Samples are pasted from a statement, and no program sees them until they are tidied.
            diagnostics::warning(format_args!("{malformed}; as a sample, it is tidied before use"));
            source.read(task)?
        }
    };
    let refusal = validator
        .refusal(&reading.input)
        .with_context(|| format!("cannot check {}", source.name()))?;
    let refusal = refusal.map(|reason| format!("the validator refuses it: {reason}"));
    Ok(refusal.or_else(|| task.broken_rule(&reading.input)))
}

fn is_sample(task: &dyn Task, source: &Source) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    let own = source.path().and_then(real);
    own.is_some() && task.facts().sample_paths.iter().any(|sample| real(sample) == own)
}
