//! Goes through the paths that a teacher gives, and makes the rows of the marks.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use meltgrid_judge::{Language, Message, message};
use meltgrid_report::style::shown;
use meltgrid_runner::{interrupt, name_of_path};
use meltgrid_verify::task::Helpers;
use tempfile::TempDir;

use super::archive::Archive;
use super::folder::{entry_that_holds, items_below, lies_in};
use super::item::Item;
use super::loose::Surroundings;
use super::names::has_extension;
use super::programs::{self, Program};
use super::sites;
use super::source::Source;
use super::work::Work;
use crate::event::{Event, Listener};

/// One row of the marks.
pub struct Entry {
    pub student: String,
    /// The program's path as the teacher knows it, which may lead into a zip.
    pub file: String,
    /// Why there is nothing to run, if there is not.
    pub program: Result<Program, Message>,
    /// The student's other programs, which were not graded.
    pub passed_over: Vec<String>,
    /// Whether it is a folder without a program among separate programs, and so perhaps no student's at all.
    pub is_aside: bool,
}

impl Entry {
    fn new(student: String, file: String, program: Result<Program, Message>) -> Self {
        Self { student, file, program, passed_over: Vec::new(), is_aside: false }
    }
}

pub struct Class {
    pub entries: Vec<Entry>,
    /// Holds a copy of each student's sources, in a folder of their own.
    stage: TempDir,
    /// The real paths of all that is being graded, and of the teacher's own programs.
    taken: Vec<PathBuf>,
}

impl Class {
    /// Each path is a source file, a folder or a zip. A folder gives a row for each program, unless `by_student`.
    /// No program can load one of the puzzle's `helpers`.
    pub fn gather(
        paths: &[PathBuf],
        by_student: bool,
        helpers: &Helpers,
        listener: Listener,
    ) -> Result<Self> {
        interrupt::watch()?;
        let taken = paths.iter().chain(helpers.paths()).filter_map(|path| path.canonicalize().ok());
        let mut class =
            Self { entries: Vec::new(), stage: tempfile::tempdir()?, taken: taken.collect() };
        for path in paths {
            let label = name_of_path(path);
            if path.is_dir() {
                let real = path.canonicalize().unwrap_or(path.clone());
                let name = name_of_path(real.file_name().unwrap_or_default());
                let items = items_below(path, by_student, listener);
                if by_student {
                    class.add_students(&label, &name, items, None)?;
                } else {
                    class.add_programs(path, &name, items, listener)?;
                }
            } else if has_extension(&label, "zip") {
                let cannot = || format!("cannot open {}", shown(path));
                let mut archive = Archive::of_class(path).with_context(cannot)?;
                let items = archive.items().with_context(cannot)?;
                class.add_students(&label, "", items, Some(&mut archive))?;
            } else {
                class.add_file(path, label, listener)?;
            }
        }
        ensure!(class.entries.iter().any(|entry| !entry.is_aside), "found no source file to grade");
        Ok(class)
    }

    fn add_students(
        &mut self,
        label: &str,
        name: &str,
        items: Vec<Item>,
        mut archive: Option<&mut Archive>,
    ) -> Result<()> {
        for (student, items) in sites::students(name, items) {
            let entry = self.entry_of(student, label, items, archive.as_deref_mut())?;
            self.entries.push(entry);
        }
        Ok(())
    }

    /// Copies one student's sources to where no other's are, and picks the program among them.
    fn entry_of(
        &self,
        student: String,
        label: &str,
        items: Vec<Item>,
        archive: Option<&mut Archive>,
    ) -> Result<Entry> {
        let label_of = |path: &str| [label.trim_end_matches('/'), path].join("/");
        let first = items.iter().find(|item| !item.is_folder()).or(items.first());
        let first_file = first.map_or(String::new(), |item| label_of(&item.label));
        let stage = self.stage.path().join(self.entries.len().to_string());
        let work = Work::staged(stage, items, archive)?;

        let mut found = programs::of_student(&work.sources).into_iter();
        let lack = match (work.trouble, found.next()) {
            (None, Some((path, program))) => {
                let passed_over = found.map(|(path, _)| label_of(&path)).collect();
                return Ok(Entry {
                    passed_over,
                    ..Entry::new(student, label_of(&path), Ok(program))
                });
            }
            (Some(trouble), _) => trouble,
            (None, None) if work.others.is_empty() => message!("nothing-handed-in"),
            (None, None) => {
                let some_files = &work.others[..work.others.len().min(5)];
                message!("no-program-handed-in", files = some_files.join(", "))
            }
        };
        Ok(Entry::new(student, first_file, Err(lack)))
    }

    /// Gives each program of a folder a row. Someone who has none, but a notebook,
    /// a zip or a folder of other files, is treated as in a class's zip.
    fn add_programs(
        &mut self,
        folder: &Path,
        name: &str,
        items: Vec<Item>,
        listener: Listener,
    ) -> Result<()> {
        let label = &name_of_path(folder);
        let mut owners: BTreeMap<String, Vec<Item>> = BTreeMap::new();
        for item in items {
            owners.entry(item.path[0].clone()).or_default().push(item);
        }
        for (top, items) in owners {
            let is_loose = items.iter().all(|item| item.path.len() == 1 && !item.is_folder());
            let student = sites::student_of_loose(&top, !is_loose, name);
            let files = Vec::from_iter(items.iter().filter(|item| !item.is_folder()));
            let sources = Vec::from_iter(files.iter().filter_map(|item| item.source_in_place()));
            let around = Surroundings { taken: &self.taken, is_own_folder: false, listener };
            let found = if is_loose {
                let program = |it: &Source| Some(around.program(&it.path, it.language?));
                sources.iter().filter_map(program).collect()
            } else {
                let own = sources.first().map(|source| entry_that_holds(folder, &source.path));
                let is_own = |file: &Path| own.as_ref().is_some_and(|own| lies_in(own, file));
                programs::each(&sources, |file| is_own(file) || around.is_shared(folder, file))
            };
            for item in &files {
                let will_be_unpacked = found.is_empty() && item.is_packed();
                if item.source_in_place().is_none() && !item.is_data() && !will_be_unpacked {
                    let path = shown(&Path::new(label).join(&item.label));
                    listener(Event::Warning(format!(
                        "skipped {path}, which is in no known language"
                    )));
                }
            }
            let has_other_work =
                files.iter().any(|item| item.is_packed() || !is_loose && !item.is_data());
            if found.is_empty() && has_other_work {
                let entry = self.entry_of(student.clone(), label, items, None)?;
                self.entries.push(Entry { is_aside: entry.program.is_err(), ..entry });
            }
            for program in found {
                self.entries.push(Entry::new(
                    student.clone(),
                    name_of_path(&program.sources.main),
                    Ok(program),
                ));
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, file: String, listener: Listener) -> Result<()> {
        let absolute = std::path::absolute(path)?;
        let own = name_of_path(absolute.iter().next_back().unwrap_or_default());
        let folder = name_of_path(absolute.iter().nth_back(1).unwrap_or_default());
        let student = sites::student_of_loose(&own, false, &folder);
        let entry = if has_extension(&own, "ipynb") {
            let notebook = Item::of_file(vec![own], path);
            Entry { file, ..self.entry_of(student, "", vec![notebook], None)? }
        } else {
            let is_own_folder = sites::is_nameless(&own);
            let around = Surroundings { taken: &self.taken, is_own_folder, listener };
            let program = Language::of_file(path).map(|language| around.program(path, language));
            Entry::new(student, file, program.ok_or(message!("no-known-language")))
        };
        self.entries.push(entry);
        Ok(())
    }
}
