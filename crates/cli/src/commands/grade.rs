//! `meltgrid grade`: a whole class on a whole test set.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use meltgrid_grid::printable;
use meltgrid_judge::Settings;

use crate::confining::Whose;
use crate::options::Running;
use crate::outputs::Outputs;
use crate::puzzles::Puzzle;
use crate::status::Status;
use crate::{cases, diagnostics, terminal};
use meltgrid_classroom::class::{Class, Layout, Wish};
use meltgrid_classroom::event::some_of;
use meltgrid_classroom::grading::{Entry, Grader, Marking};
use meltgrid_classroom::results::{Results, Row, json, table};
use meltgrid_classroom::roster::Roster;

#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid grade swans download.zip --csv marks.csv --feedback feedback --report class.html
  meltgrid grade iceberg download.zip --roster worksheet.csv --upload filled.csv --feedback-zip feedback.zip
  meltgrid grade 7569 week3/ --by-student --weight large=20
  meltgrid grade tomato.toml week3/ --cases tests")]
pub struct Grade {
    /// A built-in puzzle, a number from `meltgrid list`, or a .toml file that describes another
    puzzle: Puzzle,
    /// Zips from Moodle, Canvas or Blackboard, source files, or folders that hold them at any depth
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Give a plain folder one row for each student, as a zip gets, and not one for each program
    #[arg(long)]
    by_student: bool,
    /// The site's list of the class as a CSV file, such as Moodle's grading worksheet or Canvas's gradebook
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// moodle, canvas, blackboard, plain, or how many levels down the students are [default: what fits the files]
    #[arg(long, value_name = "HOW")]
    layout: Option<Layout>,
    /// This file, or this folder's .in files; may be repeated [default: the set that `export` writes]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// A group's share of the score; may be repeated [default: samples=10, edge=20, small=30, large=40]
    #[arg(long, value_name = "GROUP=N", value_parser = weight)]
    weight: Vec<(String, f64)>,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    running: Running,
}

impl Grade {
    pub fn run(&self) -> Result<Status> {
        let task = self.puzzle.open_to_judge(self.running.reference.as_deref())?;
        let facts = task.facts();
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        let outputs = self.outputs.prepare(roster.as_ref())?;
        // Nothing needs tidying yet, so Ctrl-C ends the process at once while large cases are read.
        let are_given = !self.cases.is_empty();
        let given = if are_given { cases::given(task, &self.cases)?.0 } else { Vec::new() };

        let private = [self.paths.clone(), self.cases.clone()].concat();
        let confinement = self.running.confinement(Whose::OtherPeoples, facts, &private)?;
        let bar = terminal::progress(10_000, "making the test set");
        let listener = &|event| terminal::show_event(&bar, event);
        let by_student = self.by_student || roster.is_some();
        let wish = Wish { layout: self.layout, by_student, roster: roster.as_ref() };
        let class = Class::gather(&self.paths, wish, &facts.helpers, listener)?;
        outputs.ensure_they_fit(&class)?;
        let limits_for = &|language| self.running.limits(facts, Some(language));
        let mut settings = Settings::new(self.running.limits(facts, None));
        let machine = self.running.machine(facts, confinement, &bar, &mut settings)?;
        let grader = Grader { task, machine, settings, limits_for, listener };
        let tests = &grader.test_set(given)?;
        let groups = &grader.groups(tests, are_given, &self.weight)?;
        bar.suspend(|| diagnostics::note_on_answers(facts));

        let entries = grader.entries(&class, tests)?;

        let locale = self.running.locale();
        let explains = outputs.need_explanations();
        let marking = Marking { grader: &grader, tests, groups, explains, locale };
        let mut ledger = marking.ledger();
        let marks = marking.mark_all(&entries, &mut ledger);
        bar.finish_and_clear();
        if marks.is_err() && ledger.has_results() {
            diagnostics::note(
                "the results so far are kept; repeat the command in this folder to go on",
            );
        }
        let rows = entries.iter().zip(marks?).map(|(entry, marks)| Row::new(entry, marks));
        let results = Results {
            puzzle: facts.name.clone(),
            tests,
            groups,
            rows: rows.collect(),
            locale,
            is_confined: grader.settings.is_confined,
            unused: &class.unused,
        };
        print(&results, self.running.json)?;
        outputs.write(task, &results)?;
        ledger.close();
        Ok(entries.iter().zip(&results.rows).map(status).max().unwrap_or(Status::Fine))
    }
}

fn print(results: &Results, as_json: bool) -> Result<()> {
    for Row { file, marks, passed_over, .. } in &results.rows {
        let others = (!passed_over.is_empty())
            .then(|| format!("graded in place of {}", some_of(passed_over.iter())));
        for warning in marks.warnings.iter().chain(&others) {
            diagnostics::warning(printable(&format!("{file}: {warning}")));
        }
    }
    if as_json {
        terminal::print_json(json::of(results))
    } else {
        terminal::print(table::of(results))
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

fn weight(text: &str) -> Result<(String, f64), String> {
    let parsed = text
        .rsplit_once('=')
        .and_then(|(name, weight)| Some((name.to_owned(), weight.parse().ok()?)));
    parsed
        .filter(|(_, weight)| (0.0..=1e6).contains(weight))
        .ok_or_else(|| "expected a group and a number from 0 up, such as large=40".into())
}
