//! `meltgrid grade`: a whole class on a whole test set.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use futures_util::{StreamExt, TryStreamExt, stream};
use meltgrid_grid::printable;
use meltgrid_report::InWords;

use super::Status;
use crate::class::{Class, Entry, Program};
use crate::grading::Grader;
use crate::grading::groups::{self, Group};
use crate::grading::ledger::Ledger;
use crate::grading::marks::{Marks, NOT_GRADED};
use crate::input::shown;
use crate::options::Running;
use crate::package::folder;
use crate::puzzles::{AnyPuzzle, NameOrFile};
use crate::reports::grade::{Results, Row, csv, feedback, html, json, table};
use crate::reports::print_json;
use crate::subject::Subject;
use crate::terminal::counted;
use crate::{diagnostics, store, terminal};

/// The seed of the set that `export` writes by default.
const SEED: u64 = 1;

/// Build every submission, run it on a whole test set, and give it a score
///
/// A run that is cut short goes on from where it was when you repeat the command in the same folder.
///
/// The programs run with your rights. This is no security sandbox.
#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid grade swans download.zip --csv marks.csv --feedback feedback --report class.html
  meltgrid grade 7569 week3/ --by-student --weight large=20
  meltgrid grade tomato.toml week3/ --cases tests")]
pub struct Grade {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    #[arg(value_parser = NameOrFile)]
    pub puzzle: AnyPuzzle,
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
    pub fn run(&self, subject: &impl Subject) -> Result<Status> {
        self.ensure_outputs_are_free()?;
        // Nothing needs tidying yet, so Ctrl-C ends the process at once while large cases are read.
        let given =
            if self.cases.is_empty() { Vec::new() } else { store::given(subject, &self.cases)?.0 };
        let class = Class::gather(&self.paths, self.by_student)?;
        let grader = Grader::new(subject, &self.running, given, SEED)?;
        subject.source_of_answers().into_iter().for_each(diagnostics::note);
        diagnostics::warn_of(subject.unraised_limits().filter(|_| self.cases.is_empty()));
        let groups = groups::of(&grader.tests, !self.cases.is_empty(), &self.weight)?;

        let explains = self.feedback.is_some() || self.report.is_some();
        let mut ledger = Ledger::open(&grader.circumstances(&groups, explains));
        let marks = grade_all(&grader, &class.entries, &groups, explains, &mut ledger)
            .inspect_err(|_| {
                if ledger.has_results() {
                    diagnostics::note(
                        "the results so far are kept; repeat the command in this folder to go on",
                    );
                }
            })?;
        let rows =
            class.entries.iter().zip(marks).map(|(entry, marks)| Row::new(entry, &marks)).collect();
        let results = Results {
            puzzle: subject.name(),
            tests: &grader.tests,
            groups: &groups,
            rows,
            locale: grader.locale,
        };
        self.hand_over(&results)?;
        ledger.close();

        let status = |(entry, row): (&Entry, &Row)| match () {
            _ if entry.is_aside || row.marks.is_accepted() => Status::Fine,
            _ if row.marks.is_graded() => Status::Found,
            _ => Status::Unable,
        };
        Ok(class.entries.iter().zip(&results.rows).map(status).max().unwrap_or(Status::Fine))
    }

    /// Finds out before the work, and not after it, whether the files can be made.
    fn ensure_outputs_are_free(&self) -> Result<()> {
        ensure!(
            self.csv.is_none() || self.csv != self.report,
            "--csv and --report name the same file"
        );
        self.feedback.as_deref().map(folder::ensure_vacant).transpose()?;
        self.csv.iter().chain(&self.report).try_for_each(|path| ensure_writable(path))
    }

    fn hand_over(&self, results: &Results) -> Result<()> {
        for Row { file, marks, passed_over, .. } in &results.rows {
            let others = (!passed_over.is_empty())
                .then(|| format!("graded in place of {}", passed_over.join(", ")));
            for warning in marks.warnings.iter().chain(&others) {
                diagnostics::warning(printable(&format!("{file}: {warning}")));
            }
        }
        if self.running.json {
            print_json(&json::of(results))?
        } else {
            table::print(results)?
        }
        // The folder comes first, since the other two files may be meant to lie in it.
        if let Some(path) = &self.feedback {
            folder::write(path, &feedback::files(results))?;
        }
        let write = |path: &Path, bytes: Vec<u8>| {
            store::write_new(path, bytes).with_context(|| format!("cannot write {}", shown(path)))
        };
        self.csv.iter().try_for_each(|path| write(path, csv::of(results)?))?;
        self.report.iter().try_for_each(|path| write(path, html::of(results).into_bytes()))
    }
}

/// The marks of each entry. Identical programs are run once, and those in the ledger not at all.
fn grade_all<S: Subject>(
    grader: &Grader<S>,
    entries: &[Entry],
    groups: &[Group],
    explains: bool,
    ledger: &mut Ledger,
) -> Result<Vec<Marks>> {
    let key =
        |index: usize, program: &Program| program.identity.clone().unwrap_or(index.to_string());
    let (mut known, mut jobs) = (HashMap::new(), Vec::<(String, &Entry, &Program)>::new());
    for (index, entry) in entries.iter().enumerate() {
        let Ok(program) = &entry.program else { continue };
        let key = key(index, program);
        match ledger.earlier(&key) {
            Some(marks) => _ = known.insert(key, marks.clone()),
            None if jobs.iter().all(|(other, ..)| *other != key) => {
                jobs.push((key, entry, program))
            }
            None => {}
        }
    }
    if !known.is_empty() {
        diagnostics::note(format_args!(
            "going on from a run that was cut short, which graded {}",
            counted(known.len(), "program")
        ));
    }

    let (bar, ledger) = (terminal::progress(jobs.len() as u64, "grading"), RefCell::new(ledger));
    bar.enable_steady_tick(Duration::from_millis(200));
    let total = jobs.len();
    let graded = stream::iter(jobs).map(async |(key, entry, program)| {
        let marks = grader.marks(program, groups, explains).await?;
        if program.identity.is_some() && marks.is_graded() {
            ledger.borrow_mut().add(&key, &marks);
        }
        bar.inc(1);
        bar.set_message(format!("{} of {total}: {}", bar.position(), printable(&entry.student)));
        anyhow::Ok((key, marks))
    });
    let graded: Result<Vec<(String, Marks)>> =
        pollster::block_on(graded.buffer_unordered(grader.slots()).try_collect());
    bar.finish_and_clear();
    known.extend(graded?);

    let marks_of = |(index, entry): (usize, &Entry)| match &entry.program {
        Ok(program) => known[&key(index, program)].clone(),
        Err(why) => Marks::without_a_run(
            NOT_GRADED,
            why.text(meltgrid_report::Locale::English),
            grader.tests.len(),
        ),
    };
    Ok(entries.iter().enumerate().map(marks_of).collect())
}

fn ensure_writable(path: &Path) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err(),
        "{} exists already; delete it or choose another name",
        shown(path)
    );
    let folder = std::path::absolute(path)?.with_file_name("");
    tempfile::tempfile_in(folder).map(drop).with_context(|| format!("cannot write {}", shown(path)))
}

fn weight(text: &str) -> Result<(String, f64), String> {
    let parsed = text
        .rsplit_once('=')
        .and_then(|(name, weight)| Some((name.to_owned(), weight.parse().ok()?)));
    parsed
        .filter(|(_, weight)| (0.0..=1e6).contains(weight))
        .ok_or_else(|| "expected a group and a number from 0 up, such as large=40".into())
}
