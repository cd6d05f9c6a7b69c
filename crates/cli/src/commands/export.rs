//! `meltgrid export`: a test set that a teacher can trust.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use meltgrid_grid::{printable, validate};
use meltgrid_judge::BuiltIn;
use meltgrid_report::picture::Drawable;
use meltgrid_verify::{Case, Puzzle};
use rayon::prelude::*;

use super::Status;
use crate::diagnostics;
use crate::grading::{Grader, against};
use crate::input::shown;
use crate::options::{self, Running};
use crate::package::{self, Format, Problem, Test, folder};
use crate::puzzles::{AnyPuzzle, NameOrFile};
use crate::subject::{Custom, Subject};
use crate::terminal::{self, say};

/// Write a test set; for swans, iceberg and cheese, with a checked proof of every answer
#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid export iceberg tests
  meltgrid export swans swanlake --format icpc --seed 2
  meltgrid export 7569 tests --against last-year.zip")]
pub struct Export {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    #[arg(value_parser = NameOrFile)]
    pub puzzle: AnyPuzzle,
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How the files are laid out
    #[arg(long, default_value = "plain")]
    format: Format,
    /// Picks the generated cases; a seed always gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Search each program here that the set accepts, and add the input that breaks it; may be repeated
    #[arg(long, value_name = "PATH")]
    against: Vec<PathBuf>,
    /// About how long to search each of those
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds, requires = "against")]
    budget: Duration,
}

impl Export {
    pub fn run<P: Problem + Drawable>(&self) -> Result<Status> {
        folder::ensure_vacant(&self.folder)?;
        let cases = Case::<P>::test_set(self.seed);
        let bar = terminal::progress(cases.len() as u64, "proving every answer");
        let tests = cases.par_iter().with_max_len(1).enumerate().map(|(index, case)| {
            proven::<P>(case.file_stem(index), case.grid().to_string(), index < P::SAMPLES.len())
                .inspect(|_| bar.inc(1))
        });
        let mut tests = tests.collect::<Result<Vec<Test>>>()?;
        drop(bar);
        if !self.against.is_empty() {
            let (subject, running) = (BuiltIn::<P>::new(), Running::default());
            for test in
                self.further_tests(&Grader::new(&subject, &running, Vec::new(), self.seed)?)?
            {
                tests.push(proven::<P>(test.name, test.input, false)?);
            }
        }
        self.write(tests.len(), &package::files::<P>(self.format, tests)?)
    }

    pub fn run_described(&self, subject: &Custom) -> Result<Status> {
        folder::ensure_vacant(&self.folder)?;
        let (file, running) = (&subject.file, Running::default());
        let grader = Grader::new(subject, &running, Vec::new(), self.seed)?;
        let further = self.further_tests(&grader)?;
        let tests = [grader.tests, further].concat();
        if let Some(problem) = file.catalogued {
            let checked = checked_by_the_oracle(problem, &tests)?;
            diagnostics::note(format_args!(
                "the answers are not proven. Two solvers agree on {checked} of them, and the other {} are too large for the naive one.",
                tests.len() - checked
            ));
        } else if self.format == Format::Plain
            && (file.description.checker().is_some() || file.description.tolerance().is_some())
        {
            diagnostics::note(
                "each .out file holds one right output; compare others with the puzzle's checker or tolerance",
            );
        }
        diagnostics::warn_of(subject.unraised_limits());
        self.write(tests.len(), &package::described::files(self.format, file, &tests)?)
    }

    fn further_tests(&self, grader: &Grader<impl Subject>) -> Result<Vec<meltgrid_judge::Test>> {
        if self.against.is_empty() {
            Ok(Vec::new())
        } else {
            against::further_tests(grader, &self.against, self.budget)
        }
    }

    fn write(&self, count: usize, files: &package::Files) -> Result<Status> {
        folder::write(&self.folder, files)?;
        say!("wrote {count} cases to {}", shown(&self.folder))?;
        let name = self
            .folder
            .canonicalize()?
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        if self.format != Format::Plain && !package::is_package_name(&name) {
            diagnostics::warning(format_args!(
                "package tools refuse a folder named `{}`; rename it to lower-case letters and digits",
                printable(&name)
            ));
        }
        Ok(Status::Fine)
    }
}

/// How many of the tests are small enough for the oracle, which must agree on each.
fn checked_by_the_oracle(
    problem: &'static meltgrid_catalogue::Problem,
    tests: &[meltgrid_judge::Test],
) -> Result<usize> {
    let description = problem.description();
    let check = |test: &meltgrid_judge::Test| {
        let Some(answer) = problem.oracle(&description.read(test.input.as_bytes())?.0) else {
            return Ok(0);
        };
        ensure!(
            answer == test.output.trim_end(),
            "meltgrid's own two solvers disagree on {}; please report this",
            test.name
        );
        Ok(1)
    };
    tests.par_iter().with_max_len(1).map(check).sum()
}

fn proven<P: Puzzle>(name: String, input: String, is_sample: bool) -> Result<Test> {
    let answer = P::prove(&validate(input.as_bytes())?).with_context(|| {
        format!("meltgrid cannot prove its answer for {name}; please report this")
    })?;
    Ok(Test { name, input, answer: P::printed(answer), is_sample })
}
