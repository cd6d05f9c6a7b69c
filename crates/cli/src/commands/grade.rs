//! `meltgrid grade`: a whole class on a whole test set.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use meltgrid_grid::printable;
use meltgrid_judge::Settings;
use meltgrid_report::style::shown;
use meltgrid_verify::task::Task;

use crate::confining::Whose;
use crate::options::Running;
use crate::puzzles::Puzzle;
use crate::status::Status;
use crate::{cases, diagnostics, terminal};
use meltgrid_classroom::class::{Class, Entry};
use meltgrid_classroom::files;
use meltgrid_classroom::grading::{Grader, Marking};
use meltgrid_classroom::results::{Results, Row, Strengths, csv, feedback, html, json, table};

#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid grade swans download.zip --csv marks.csv --feedback feedback --report class.html
  meltgrid grade 7569 week3/ --by-student --weight large=20
  meltgrid grade tomato.toml week3/ --cases tests")]
pub struct Grade {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    puzzle: Puzzle,
    /// A .zip from a course site, source files, or folders that hold them at any depth
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Give a folder one row for each student, as a zip gets, and not one for each program
    #[arg(long)]
    by_student: bool,
    /// This file, or this folder's .in files; may be repeated [default: the set that `export` writes]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// A group's share of the score; may be repeated [default: samples=10, edge=20, small=30, large=40]
    #[arg(long, value_name = "GROUP=N", value_parser = weight)]
    weight: Vec<(String, f64)>,
    /// Also write the table to a new file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a file for each student, with the smallest failing input, into a new or empty folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Write a page for the teacher to a new file: scores, common mistakes, and which cases catch whom
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
}

impl Grade {
    pub fn run(&self) -> Result<Status> {
        let task = self.puzzle.open_to_judge(self.running.reference.as_deref())?;
        let facts = task.facts();
        self.ensure_outputs_are_free()?;
        // Nothing needs tidying yet, so Ctrl-C ends the process at once while large cases are read.
        let are_given = !self.cases.is_empty();
        let given = if are_given { cases::given(task, &self.cases)?.0 } else { Vec::new() };

        let private = [self.paths.clone(), self.cases.clone()].concat();
        let confinement = self.running.confinement(Whose::OtherPeoples, facts, &private)?;
        let bar = terminal::progress(10_000, "making the test set");
        let listener = &|event| terminal::show_event(&bar, event);
        let class = Class::gather(&self.paths, self.by_student, &facts.helpers, listener)?;
        let limits_for = &|language| self.running.limits(facts, Some(language));
        let mut settings = Settings::new(self.running.limits(facts, None));
        let machine = self.running.machine(facts, confinement, &bar, &mut settings)?;
        let grader = Grader { task, machine, settings, limits_for, listener };
        let tests = &grader.test_set(given)?;
        let groups = &grader.groups(tests, are_given, &self.weight)?;
        bar.suspend(|| diagnostics::note_on_answers(facts));

        let locale = self.running.locale();
        let explains = self.feedback.is_some() || self.report.is_some();
        let marking = Marking { grader: &grader, tests, groups, explains, locale };
        let mut ledger = marking.ledger();
        let marks = marking.mark_all(&class.entries, &mut ledger);
        bar.finish_and_clear();
        if marks.is_err() && ledger.has_results() {
            diagnostics::note(
                "the results so far are kept; repeat the command in this folder to go on",
            );
        }
        let rows = class.entries.iter().zip(marks?).map(|(entry, marks)| Row::new(entry, marks));
        let results = Results {
            puzzle: facts.name.clone(),
            tests,
            groups,
            rows: rows.collect(),
            locale,
            is_confined: grader.settings.is_confined,
        };
        self.hand_over(task, &results)?;
        ledger.close();
        Ok(class.entries.iter().zip(&results.rows).map(status).max().unwrap_or(Status::Fine))
    }

    fn ensure_outputs_are_free(&self) -> Result<()> {
        ensure!(
            self.csv.is_none() || self.csv != self.report,
            "--csv and --report name the same file"
        );
        if let Some(folder) = &self.feedback {
            files::ensure_vacant(folder)?;
        }
        self.csv.iter().chain(&self.report).try_for_each(|path| files::ensure_writable(path))
    }

    fn hand_over(&self, task: &dyn Task, results: &Results) -> Result<()> {
        for Row { file, marks, passed_over, .. } in &results.rows {
            let others = (!passed_over.is_empty())
                .then(|| format!("graded in place of {}", passed_over.join(", ")));
            for warning in marks.warnings.iter().chain(&others) {
                diagnostics::warning(printable(&format!("{file}: {warning}")));
            }
        }
        if self.running.json {
            terminal::print_json(json::of(results))?;
        } else {
            terminal::print(table::of(results))?;
        }
        // The folder comes first, since the other two files may be meant to lie in it.
        if let Some(path) = &self.feedback {
            files::write_folder(path, &feedback::files(results))?;
        }
        if let Some(path) = &self.csv {
            write(path, csv::of(results)?)?;
        }
        if let Some(path) = &self.report {
            let strengths = Strengths::measure(task, results.tests, results.groups);
            write(path, html::of(results, &strengths).into_bytes())?;
        }
        Ok(())
    }
}

fn status((entry, row): (&Entry, &Row)) -> Status {
    if entry.is_aside || row.marks.is_accepted() {
        Status::Fine
    } else if row.marks.is_graded() {
        Status::Found
    } else {
        Status::Unable
    }
}

fn write(path: &Path, bytes: Vec<u8>) -> Result<()> {
    files::write_new(path, bytes).with_context(|| format!("cannot write {}", shown(path)))
}

fn weight(text: &str) -> Result<(String, f64), String> {
    let parsed = text
        .rsplit_once('=')
        .and_then(|(name, weight)| Some((name.to_owned(), weight.parse().ok()?)));
    parsed
        .filter(|(_, weight)| (0.0..=1e6).contains(weight))
        .ok_or_else(|| "expected a group and a number from 0 up, such as large=40".into())
}
