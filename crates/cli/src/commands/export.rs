//! `meltgrid export`: a test set that a teacher can trust.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use meltgrid_grid::printable;
use meltgrid_judge::Settings;
use meltgrid_judge::grading::{Test, grouped};
use meltgrid_report::style::shown;
use meltgrid_runner::Machine;
use meltgrid_verify::task::Task;

use crate::confining::Whose;
use crate::diagnostics;
use crate::options::{self, Running};
use crate::puzzles::Puzzle;
use crate::status::Status;
use crate::terminal::{self, say};
use meltgrid_classroom::class::{Class, Layout, Wish};
use meltgrid_classroom::files;
use meltgrid_classroom::grading::{Grader, further_tests};
use meltgrid_classroom::package::{self, Format};
use meltgrid_classroom::results::Strengths;

#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid export iceberg tests
  meltgrid export swans swanlake --format icpc --seed 2
  meltgrid export 7569 tests --against last-year.zip")]
pub struct Export {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    puzzle: Puzzle,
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
    /// How those are laid out, if that is in doubt; as for `grade`
    #[arg(long, value_name = "HOW", requires = "against")]
    layout: Option<Layout>,
    /// About how long to search each of those
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds, requires = "against")]
    budget: Duration,
    /// Run programs with your own rights, so that they can reach your files and the network
    #[arg(long)]
    unconfined: bool,
}

impl Export {
    pub fn run(&self) -> Result<Status> {
        let task = self.puzzle.open_to_judge(None)?;
        let facts = task.facts();
        files::ensure_vacant(&self.folder)?;
        let (tests, machine) = self.tests(task)?;
        if let Some(note) = package::check_answers(task, &tests)? {
            diagnostics::note(note);
        }
        if self.format == Format::Plain
            && (facts.helpers.checker.is_some() || facts.tolerance.is_some())
        {
            diagnostics::note(
                "each .out file holds one right output; compare others with the puzzle's checker or tolerance",
            );
        }

        let count = tests.len();
        let groups = grouped(facts, &tests, false, &[]).map_err(anyhow::Error::msg)?;
        let strengths = Strengths::measure(task, &tests, &groups);
        files::write_folder(&self.folder, &package::files(facts, self.format, tests, &machine)?)?;
        say!("wrote {count} cases to {}", shown(&self.folder))?;
        terminal::print(format_args!("\n{}", strengths.text(terminal::width())))?;

        let folder = self.folder.canonicalize()?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if self.format != Format::Plain && !package::is_package_name(&name) {
            diagnostics::warning(format_args!(
                "package tools refuse a folder named `{}`; rename it to lower-case letters and digits",
                printable(&name)
            ));
        }
        Ok(Status::Fine)
    }

    /// The machine has the puzzle's helpers.
    fn tests(&self, task: &dyn Task) -> Result<(Vec<Test>, Machine)> {
        let running = Running { unconfined: self.unconfined, ..Running::default() };
        let whose = if self.against.is_empty() { Whose::Nobodys } else { Whose::OtherPeoples };
        let confinement = running.confinement(whose, task.facts(), &self.against)?;
        let bar = terminal::progress(10_000, "making the test set");
        let listener = &|event| terminal::show_event(&bar, event);
        let limits_for = &|language| running.limits(task.facts(), Some(language));
        let mut settings = Settings::new(running.limits(task.facts(), None));
        settings.seed = self.seed;
        settings.budget = self.budget;
        let machine = running.machine(task.facts(), confinement, &bar, &mut settings)?;
        let grader = Grader { task, machine, settings, limits_for, listener };

        let mut tests = grader.test_set(Vec::new())?;
        if !self.against.is_empty() {
            let class = Class::gather(
                &self.against,
                Wish { layout: self.layout, ..Wish::default() },
                &task.facts().helpers,
                listener,
            )?;
            tests.extend(further_tests(&grader, &tests, &class)?);
        }
        bar.finish_and_clear();
        Ok((tests, grader.machine))
    }
}
