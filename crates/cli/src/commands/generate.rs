//! `meltgrid gen`: prints a grid from a named family.

use anyhow::{Result, bail};
use clap::Args;
use meltgrid_grid::Size;
use meltgrid_judge::message;
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::task::choice::{self, TRIES};
use meltgrid_verify::task::{Recipe, Task};

use crate::options;
use crate::puzzles::Puzzle;
use crate::status::Status;
use crate::terminal::{print_plain, say};
use crate::validator::Validator;

#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid gen swans --list
  meltgrid gen swans --family maze --size 9x31 --seed 7
  meltgrid gen iceberg --family late-split > late.in")]
pub struct Generate {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    puzzle: Puzzle,
    /// The kind of input [default: the first listed that fits the size]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// Rows and columns [default: the family's hardest size that the judge allows]
    #[arg(long, value_name = "RxC", value_parser = options::size)]
    size: Option<Size>,
    /// Picks one of the family's grids
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// List the families, and what each exposes
    #[arg(long, conflicts_with_all = ["family", "size", "seed"])]
    list: bool,
}

impl Generate {
    pub fn run(&self) -> Result<Status> {
        let task = self.puzzle.open()?;
        if self.list {
            for family in &task.facts().families {
                let about = message!("family", key = family.key()).text(Locale::English);
                say!("{:13} {about}. Exposes: {}", family.name, family.exposes)?;
            }
        } else {
            self.print_a_grid(task)?;
        }
        Ok(Status::Fine)
    }

    /// The first family may never keep a statement's promise, so the later ones get their turns.
    fn print_a_grid(&self, task: &dyn Task) -> Result<()> {
        let families = choice::families_for(task, self.family.as_deref(), self.size);
        let mut families = families.map_err(anyhow::Error::msg)?;
        if task.facts().has_validator() {
            // Each try is then a run of a program, and all families together could take many minutes.
            families.truncate(1);
        }
        let validator = Validator::of(task.facts())?;
        let mut reason = String::new();
        for family in families {
            let size = self.size.unwrap_or(family.full_size);
            let grids = format!("{TRIES} grids in a row of the family `{}` at {size}", family.name);
            for recipe in choice::retries(Recipe { family, size, seed: self.seed }) {
                let input = task.draw(recipe);
                if let Some(why) = task.broken_rule(&input) {
                    reason = format!("{grids} are invalid: {why}");
                } else if let Some(why) = validator.refusal(&input)? {
                    reason = format!("the validator refuses {grids}: {why}");
                } else {
                    return print_plain(input);
                }
            }
        }
        bail!(reason)
    }
}
