//! `meltgrid gen`: prints a grid from a named family.

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use meltgrid_grid::{Size, printable};
use meltgrid_judge::message;
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::described::{Recipe, Shape};
use meltgrid_verify::{Family, Puzzle};

use super::Status;
use crate::options;
use crate::puzzle_file::PuzzleFile;
use crate::puzzles::{AnyPuzzle, NameOrFile};
use crate::terminal::{print_plain, say};

/// How many boards a validator may refuse before `gen` gives up.
const TRIES: u64 = 100;

/// Print an input from a named family; a family, size and seed always give the same bytes
#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid gen swans --list
  meltgrid gen swans --family maze --size 9x31 --seed 7
  meltgrid gen iceberg --family late-split > late.in")]
pub struct Generate {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    #[arg(value_parser = NameOrFile)]
    pub puzzle: AnyPuzzle,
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
                list(P::NAME, family.name, family.exposes)?;
            }
        } else {
            let family = self.family::<P>()?;
            print_plain(family.generate(self.size.unwrap_or(family.full_size), self.seed)?)?;
        }
        Ok(Status::Fine)
    }

    pub fn run_described(&self, file: &PuzzleFile) -> Result<Status> {
        if self.list {
            Shape::ALL.iter().try_for_each(|shape| list("shape", shape.name, shape.exposes))?;
            return Ok(Status::Fine);
        }
        let shapes = match &self.family {
            Some(name) => std::slice::from_ref(Shape::named(name).ok_or_else(|| {
                no_family(&file.name(), name, Shape::ALL.iter().map(|shape| shape.name))
            })?),
            // Noise may never keep a statement's promise, such as that a way exists.
            None if file.catalogued.is_some() => Shape::ALL,
            None => &Shape::ALL[..1],
        };
        let size = self.size.unwrap_or(file.description.largest_size());
        let nearest = file.description.nearest_size(size);
        ensure!(
            nearest == size,
            "the puzzle file allows no grid of {size}; the nearest size that it does is {nearest}"
        );

        let (validator, mut reason) = (file.validator()?, String::new());
        for (shape, retry) in
            shapes.iter().flat_map(|shape| (0..TRIES).map(move |retry| (shape, retry)))
        {
            // A large odd step keeps one seed's retries apart from the next seed's.
            let recipe = Recipe::new(shape, size, self.seed.wrapping_add(retry * 1_000_003));
            let Some(board) = file.description.draw_valid(recipe) else {
                let promise = file.broken_promise(&file.description.draw(recipe));
                let why = promise.unwrap_or("the file's bounds leave no room".into());
                reason = format!(
                    "{TRIES} grids in a row of the family `{}` at {size} are invalid: {why}",
                    shape.name
                );
                continue;
            };
            match validator
                .as_ref()
                .map(|validator| validator.refusal(&board))
                .transpose()?
                .flatten()
            {
                Some(why) => {
                    reason = format!(
                        "the validator refuses {TRIES} grids in a row of the family `{}` at {size}: {why}",
                        shape.name
                    )
                }
                None => return print_plain(board).map(|()| Status::Fine),
            }
        }
        bail!(reason)
    }

    fn family<P: Puzzle>(&self) -> Result<&'static Family<P>> {
        let Some(name) = &self.family else {
            let fits = |family: &&Family<P>| self.size.is_none_or(|size| family.fits(size));
            return Ok(P::FAMILIES.iter().find(fits).unwrap_or(&P::FAMILIES[0]));
        };
        P::family(name)
            .ok_or_else(|| no_family(P::NAME, name, P::FAMILIES.iter().map(|family| family.name)))
    }
}

fn list(table: &str, name: &str, exposes: &str) -> Result<()> {
    let about = message!("family", key = format!("{table}-{name}")).text(Locale::English);
    say!("{name:13} {about}. Exposes: {exposes}")
}

fn no_family(puzzle: &str, name: &str, known: impl Iterator<Item = &'static str>) -> anyhow::Error {
    let known: Vec<&str> = known.collect();
    anyhow!("{puzzle} has no family `{}`; it has {}", printable(name), known.join(", "))
}
