//! `meltgrid gen`: prints a grid from a named family.

use anyhow::{Result, anyhow};
use clap::Args;
use meltgrid_grid::{Size, printable};
use meltgrid_verify::{Family, Puzzle};

use super::Status;
use crate::options;
use crate::puzzles::PuzzleName;
use crate::terminal::{print_plain, say};

/// Print an input from a named family; a family, size and seed always give the same bytes
#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid gen swans --list
  meltgrid gen swans --family maze --size 9x31 --seed 7
  meltgrid gen iceberg --family late-split > late.in")]
pub struct Generate {
    pub puzzle: PuzzleName,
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
    pub fn run<P: Puzzle>(&self) -> Result<Status> {
        if self.list {
            for family in P::FAMILIES {
                say!("{:13} {}", family.name, family.exposes)?;
            }
        } else {
            let family = self.family::<P>()?;
            print_plain(family.generate(self.size.unwrap_or(family.full_size), self.seed)?)?;
        }
        Ok(Status::Fine)
    }

    fn family<P: Puzzle>(&self) -> Result<&'static Family<P>> {
        let Some(name) = &self.family else {
            let fits = |family: &&Family<P>| self.size.is_none_or(|size| family.fits(size));
            return Ok(P::FAMILIES.iter().find(fits).unwrap_or(&P::FAMILIES[0]));
        };
        P::family(name).ok_or_else(|| {
            let known: Vec<&str> = P::FAMILIES.iter().map(|family| family.name).collect();
            anyhow!("{} has no family `{}`; it has {}", P::NAME, printable(name), known.join(", "))
        })
    }
}
