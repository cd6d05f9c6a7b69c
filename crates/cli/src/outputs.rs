//! The files that `grade` writes. None of them ever replaces another.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use meltgrid_classroom::class::{Class, Site};
use meltgrid_classroom::event::some_of;
use meltgrid_classroom::files;
use meltgrid_classroom::results::{Results, Strengths, csv, feedback, html, moodle};
use meltgrid_classroom::roster::{Roster, Upload};
use meltgrid_grid::printable;
use meltgrid_report::style::{counted, shown};
use meltgrid_verify::task::Task;

use crate::diagnostics;

#[derive(Args)]
pub struct Outputs {
    /// Also write the table to a new file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a file for each student, with the smallest failing input, into a new or empty folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Write a page for the teacher to a new file: scores, common mistakes, and which cases catch whom
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write the roster with the marks filled in to a new file, for Moodle or Canvas to import
    #[arg(long, value_name = "FILE", requires = "roster")]
    upload: Option<PathBuf>,
    /// The column of Canvas's gradebook that gets the marks, by its title or its number
    #[arg(long, value_name = "TITLE", requires = "upload")]
    assignment: Option<String>,
    /// Write the feedback to a new zip, for Moodle to import
    #[arg(long, value_name = "FILE")]
    feedback_zip: Option<PathBuf>,
}

/// Outputs of which it is known, as far as it can be beforehand, that they can be written.
pub struct Prepared<'a> {
    wanted: &'a Outputs,
    upload: Option<Upload<'a>>,
    has_worksheet: bool,
}

impl Outputs {
    pub fn prepare<'a>(&'a self, roster: Option<&'a Roster>) -> Result<Prepared<'a>> {
        if let Some(folder) = &self.feedback {
            files::ensure_vacant(folder)?;
        }
        let mut seen = HashSet::new();
        for file in
            [&self.csv, &self.report, &self.upload, &self.feedback_zip].into_iter().flatten()
        {
            ensure!(
                seen.insert(path::absolute(file)?),
                "two options name the same file, {}",
                shown(file)
            );
            files::ensure_writable(file)?;
        }
        let to_fill = roster.filter(|_| self.upload.is_some());
        let upload =
            to_fill.map(|roster| Upload::new(roster, self.assignment.as_deref())).transpose()?;
        let has_worksheet = roster.is_some_and(|roster| roster.site == Some(Site::Moodle));
        Ok(Prepared { wanted: self, upload, has_worksheet })
    }
}

impl Prepared<'_> {
    pub fn need_explanations(&self) -> bool {
        [&self.wanted.feedback, &self.wanted.report, &self.wanted.feedback_zip]
            .iter()
            .any(|path| path.is_some())
    }

    pub fn ensure_they_fit(&self, class: &Class) -> Result<()> {
        let present = || class.students.iter().filter(|student| !student.first_file.is_empty());
        let is_on_the_roster = present().any(|student| student.members[0].person.is_some());
        ensure!(
            self.upload.is_none() || is_on_the_roster,
            "no work matches anyone on the roster, so there is nothing to upload; is it this assignment's?"
        );
        let is_on_moodle = present().any(|student| {
            moodle::addressee(&student.members[0], student.account.as_ref(), self.has_worksheet)
                .is_some()
        });
        ensure!(
            self.wanted.feedback_zip.is_none() || is_on_moodle,
            "--feedback-zip needs Moodle's IDs, from its download or from its worksheet as the --roster"
        );
        Ok(())
    }

    /// One that cannot be written does not cost the others.
    pub fn write(&self, task: &dyn Task, results: &Results) -> Result<()> {
        let Outputs { csv, feedback, report, upload, feedback_zip, .. } = self.wanted;
        let page = || html::of(results, &Strengths::measure(task, results.tests, results.groups));
        // The folder comes first, since the other files may be meant to lie in it.
        let attempts = [
            feedback.as_ref().map(|path| files::write_folder(path, &feedback::files(results))),
            csv.as_ref().map(|path| write(path, csv::of(results)?)),
            report.as_ref().map(|path| write(path, page().into_bytes())),
            upload
                .as_ref()
                .zip(self.upload.as_ref())
                .map(|(path, upload)| write_upload(path, upload, results)),
            feedback_zip.as_ref().map(|path| self.write_zip(path, results)),
        ];
        let mut errors = Vec::from_iter(attempts.into_iter().flatten().filter_map(Result::err));
        let last = errors.pop();
        errors.iter().for_each(diagnostics::error);
        last.map_or(Ok(()), Err)
    }

    fn write_zip(&self, path: &Path, results: &Results) -> Result<()> {
        let (zip, left_out) = moodle::feedback_zip(results, self.has_worksheet)?;
        if !left_out.is_empty() {
            let names = printable(&some_of(left_out.iter()));
            diagnostics::warning(format_args!(
                "{} has no feedback for those without an ID of Moodle's: {names}",
                shown(path)
            ));
        }
        write(path, zip)
    }
}

fn write_upload(path: &Path, upload: &Upload, results: &Results) -> Result<()> {
    let (bytes, count) = upload.filled(&results.scores_on_the_roster())?;
    write(path, bytes)?;
    let listed = results.rows.iter().filter(|row| row.member.person.is_some()).count();
    diagnostics::note(format_args!(
        "{} has {} out of {}, and leaves {} as before",
        shown(path),
        counted(count, "new mark"),
        upload.points(),
        counted(listed - count, "student")
    ));
    Ok(())
}

fn write(path: &Path, bytes: Vec<u8>) -> Result<()> {
    files::write_new(path, bytes).with_context(|| format!("cannot write {}", shown(path)))
}
