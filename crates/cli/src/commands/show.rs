//! `meltgrid show`: the melt, step by step.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use meltgrid_report::Locale;
use meltgrid_report::picture::{Drawable, EncodingError, History};

use super::Status;
use crate::input::{Input, shown};
use crate::puzzles::{NameOnly, PuzzleName};
use crate::terminal::{self, say};

/// Draw the melt, in the terminal or as a picture
#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid show swans lake.in
  meltgrid show iceberg iceberg.in --step 2
  meltgrid gen swans --family ponds | meltgrid show swans --output melt.gif")]
pub struct Show {
    #[arg(value_parser = NameOnly)]
    pub puzzle: PuzzleName,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Draw only this step; 0 is the input
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Write a strip (.png) or an animation (.gif) to a new file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

type Encoder<P> = fn(&History<P>, Option<u32>) -> Result<Vec<u8>, EncodingError>;

impl Show {
    pub fn run<P: Drawable>(&self) -> Result<Status> {
        let target = self
            .output
            .as_deref()
            .map(|path| encoder::<P>(path).map(|encode| (path, encode)))
            .transpose()?;
        let grid = Input::new(self.file.as_deref()).read::<P::Grid>()?.grid;
        let history = History::<P>::new(&grid);
        if let Some(step) = self.step {
            ensure!(
                step <= history.last_step(),
                "there is no {0} {step}: this input ends on {0} {1}",
                P::STEP,
                history.last_step()
            );
        }
        match target {
            None => terminal::print(history.text(self.step, terminal::width(), Locale::English))?,
            Some((path, encode)) => {
                write_new(path, &encode(&history, self.step)?)
                    .with_context(|| format!("cannot write {}", shown(path)))?;
                say!("wrote {}", shown(path))?;
            }
        }
        Ok(Status::Fine)
    }
}

fn encoder<P: Drawable>(path: &Path) -> Result<Encoder<P>> {
    ensure!(!path.exists(), "{} exists already; delete it or choose another name", shown(path));
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => Ok(|history, only| history.png(only)),
        Some(extension) if extension == "gif" => Ok(|history, only| history.gif(only)),
        _ => bail!(
            "cannot tell the format of {}; expected a name that ends in .png or .gif",
            shown(path)
        ),
    }
}

fn write_new(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    File::create_new(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
}
