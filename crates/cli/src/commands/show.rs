//! `meltgrid show`: the melt, step by step.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use meltgrid_report::Locale;
use meltgrid_report::picture::{self, History};
use meltgrid_report::style::shown;

use crate::input::Source;
use crate::puzzles::Puzzle;
use crate::status::Status;
use crate::terminal::{self, say};
use meltgrid_classroom::files::{ensure_writable, write_new};

#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid show swans lake.in
  meltgrid show iceberg iceberg.in --step 2
  meltgrid gen swans --family ponds | meltgrid show swans --output melt.gif")]
pub struct Show {
    /// A built-in puzzle
    puzzle: Puzzle,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Draw only this step; 0 is the input
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Write a strip (.png) or an animation (.gif) to a new file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

const NO_MELT: &str = "`show` needs a built-in puzzle that melts: swans, iceberg or cheese";

type Encoder = fn(&History, Option<u32>) -> Result<Vec<u8>>;

impl Show {
    pub fn run(&self) -> Result<Status> {
        let task = self.puzzle.open()?;
        let unit = task.facts().step.context(NO_MELT)?;
        let encode = self.output.as_deref().map(encoder).transpose()?;
        let input = Source::new(self.file.as_deref()).read(task)?.input;
        let history = picture::history(&input).context(NO_MELT)?;
        if let Some(step) = self.step {
            let last = history.last;
            ensure!(step <= last, "there is no {unit} {step}: this input ends on {unit} {last}");
        }
        if let Some((path, encode)) = self.output.as_deref().zip(encode) {
            let bytes = encode(&history, self.step).context("cannot encode the picture")?;
            write_new(path, bytes).with_context(|| format!("cannot write {}", shown(path)))?;
            say!("wrote {}", shown(path))?;
        } else {
            terminal::print(picture::melt_text(
                &history,
                self.step,
                terminal::width(),
                Locale::English,
            ))?;
        }
        Ok(Status::Fine)
    }
}

fn encoder(path: &Path) -> Result<Encoder> {
    ensure_writable(path)?;
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => {
            Ok(|history, only| Ok(picture::png(history, only)?))
        }
        Some(extension) if extension == "gif" => {
            Ok(|history, only| Ok(picture::gif(history, only)?))
        }
        _ => bail!(
            "cannot tell the format of {}; expected a name that ends in .png or .gif",
            shown(path)
        ),
    }
}
