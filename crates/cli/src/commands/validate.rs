//! `meltgrid validate`: would the judge's validator accept these files?

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use meltgrid_grid::validate;
use meltgrid_verify::Puzzle;

use super::Status;
use crate::diagnostics::{self, MalformedInput};
use crate::input::Input;
use crate::puzzles::PuzzleName;
use crate::terminal::{BAD, GOOD, say, styled};

/// Check inputs against the judge's constraints and exact format
#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid validate iceberg tests/*.in
  meltgrid gen swans | meltgrid validate swans")]
pub struct Validate {
    pub puzzle: PuzzleName,
    /// Inputs, or folders of .in files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Validate {
    pub fn run<P: Puzzle>(&self) -> Result<Status> {
        let mut status = Status::Fine;
        for input in Input::all(&self.files) {
            let checked = input.and_then(|input| {
                input.read_with(|source| validate::<P::Grid>(source)).map(|_| input.name())
            });
            match checked.map_err(anyhow::Error::downcast::<MalformedInput>) {
                Ok(name) => say!("{}   {name}", styled(GOOD, "valid"))?,
                Err(Ok(MalformedInput { name, fault })) => {
                    say!(
                        "{} {name}\n{}",
                        styled(BAD, "invalid"),
                        diagnostics::malformed(&name, &fault)
                    )?;
                    status = Status::Found;
                }
                Err(Err(unreadable)) => {
                    diagnostics::error(&unreadable);
                    status = status.max(Status::Unable);
                }
            }
        }
        Ok(status)
    }
}
