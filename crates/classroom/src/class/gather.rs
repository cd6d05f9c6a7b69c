//! Goes through the paths that a teacher gives, and finds the students and their work.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use meltgrid_grid::printable;
use meltgrid_report::style::counted;
use meltgrid_runner::interrupt;
use meltgrid_verify::task::Helpers;
use tempfile::TempDir;

use super::download::downloads;
use super::enrolment::{Enrolled, Member, enrol};
use super::folder::{lies_in, warn_of_link};
use super::item::Item;
use super::layout::{self, Unused, Wish};
use super::loose::Surroundings;
use super::submission::{Account, Submission};
use super::work::Work;
use crate::event::{Event, Listener, some_of};

/// The most that the sources, notebooks and zips of a class may come to.
const MOST_BYTES: u64 = 8 << 30;

/// One student, or one group, or someone on the roster who handed in nothing.
pub struct Student {
    /// Each of them gets the mark.
    pub members: Vec<Member>,
    pub account: Option<Account>,
    /// The first file that was handed in, as the teacher knows it.
    pub first_file: String,
    pub work: Work,
    /// Whether each of the programs gets a row, and not only one.
    pub is_by_program: bool,
    /// Whether it is no fault if there is no program: among separate programs, or if nothing was handed in.
    pub may_have_none: bool,
}

pub struct Class {
    pub students: Vec<Student>,
    /// The files and folders that are nobody's.
    pub unused: Vec<String>,
    /// Holds the copies of the students' sources.
    _stage: TempDir,
}

impl Class {
    /// Each path is a source file, a folder or a zip. No program can load one of the puzzle's `helpers`.
    pub fn gather(
        paths: &[PathBuf],
        wish: Wish,
        helpers: &Helpers,
        listener: Listener,
    ) -> Result<Self> {
        interrupt::watch()?;
        let reading = layout::read(downloads(paths, listener)?, wish)?;
        let has_work = |it: &Submission| {
            !it.is_by_program || it.is_given || it.items.iter().any(Item::is_work)
        };
        let has_any_work = reading.submissions.iter().any(has_work);
        if has_any_work {
            listener(Event::Note(opening(&reading.submissions)));
        }
        tell_of_unused(&reading.unused, listener);
        ensure!(has_any_work, "found no source file to grade");

        let taken = paths.iter().chain(helpers.paths()).filter_map(|path| path.canonicalize().ok());
        let surroundings = Surroundings { taken: taken.collect() };
        let stage = tempfile::tempdir()?;
        let mut students = Vec::new();
        let mut bytes = 0;
        for Enrolled { members, mut submission } in
            enrol(reading.submissions, wish.roster, listener)
        {
            drop_links_to_others(&mut submission, listener);
            let mut work = Work::of(&submission, stage.path().join(students.len().to_string()))?;
            if work.is_in_place() {
                surroundings.share(&submission, &mut work);
            }
            bytes += work.bytes;
            ensure!(
                bytes <= MOST_BYTES,
                "the sources and zips unpack to over {} GB",
                MOST_BYTES >> 30
            );
            let first =
                submission.items.iter().find(|item| !item.is_folder()).or(submission.items.first());
            // What is in a zip or a notebook was handed in as one piece of work.
            let has_plain_sources = submission.items.iter().any(|item| item.language().is_some());
            if submission.is_by_program && has_plain_sources && !work.others.is_empty() {
                let name = &members[0].name;
                let others = some_of(work.others.iter());
                listener(Event::Note(printable(&format!(
                    "{name}: in no known language: {others}"
                ))));
            }
            students.push(Student {
                members,
                first_file: first.map_or(String::new(), |item| item.label.clone()),
                work,
                is_by_program: submission.is_by_program && has_plain_sources,
                may_have_none: submission.items.is_empty()
                    || submission.is_by_program && !submission.is_given,
                account: submission.account,
            });
        }
        let unused = reading.unused.into_iter().map(|unused| unused.label).collect();
        Ok(Self { students, unused, _stage: stage })
    }
}

/// Says how many students were found, and by what.
fn opening(submissions: &[Submission]) -> String {
    let mut counts: Vec<(String, usize)> = Vec::new();
    let sections = BTreeSet::from_iter(
        submissions.iter().filter(|it| it.account.is_none() && !it.is_given).map(|it| &it.section),
    );
    for submission in submissions {
        let how = match &submission.account {
            Some(account) => format!("as {:?} names them", account.site),
            None if sections.len() > 1 => {
                format!("by the names of their files and folders, in {} sections", sections.len())
            }
            None => "by the names of their files and folders".into(),
        };
        match counts.iter_mut().find(|(known, _)| *known == how) {
            Some((_, count)) => *count += 1,
            None => counts.push((how, 1)),
        }
    }
    let parts =
        counts.into_iter().map(|(how, count)| format!("{}, {how}", counted(count, "student")));
    Vec::from_iter(parts).join(", and ")
}

fn tell_of_unused(unused: &[Unused], listener: Listener) {
    let (programs, others): (Vec<&Unused>, Vec<&Unused>) = unused.iter().partition(|it| it.is_work);
    for Unused { label, .. } in programs {
        listener(Event::Warning(printable(&format!(
            "not used: {label}; if it is a student's work, give it as a further path"
        ))));
    }
    if !others.is_empty() {
        let labels = some_of(others.iter().map(|unused| &unused.label));
        listener(Event::Note(printable(&format!("not used: {labels}"))));
    }
}

/// Only now is it known which folder is the student's, and so which links lead out of it.
fn drop_links_to_others(submission: &mut Submission, listener: Listener) {
    let leads_out = |item: &mut Item| {
        let Some(file) = item.on_disk().filter(|file| file.exists()) else { return false };
        file.ancestors()
            .nth(item.path.len())
            .is_some_and(|folder| !lies_in(&folder.join("."), file))
    };
    if !submission.is_loose {
        submission.items.extract_if(.., leads_out).for_each(|link| warn_of_link(&link, listener));
    }
}
