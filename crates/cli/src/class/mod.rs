//! From what a class handed in to one program for each row of the marks.

mod archive;
mod names;
mod notebook;
mod programs;
mod sites;
mod work;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use meltgrid_judge::{Message, message};
use meltgrid_runner::Language;
use tempfile::TempDir;

use self::archive::Archive;
pub use self::names::{decoded, file_name_for};
pub use self::programs::Program;
use self::work::{Item, Work};
use crate::input::shown;
use crate::{diagnostics, signals};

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

pub struct Class {
    pub entries: Vec<Entry>,
    /// Holds a copy of each student's sources, in a folder of their own.
    stage: TempDir,
}

impl Class {
    /// Each path is a source file, a folder or a zip. A folder gives a row for each program, unless `by_student`.
    pub fn gather(paths: &[PathBuf], by_student: bool) -> Result<Self> {
        signals::interrupt()?;
        let mut class = Self { entries: Vec::new(), stage: tempfile::tempdir()? };
        for path in paths {
            let label = decoded(path.as_os_str().as_encoded_bytes());
            let name = decoded(
                path.canonicalize()
                    .unwrap_or(path.clone())
                    .file_name()
                    .unwrap_or_default()
                    .as_encoded_bytes(),
            );
            if path.is_dir() && by_student {
                class.add_students(&label, &name, work::items_of_folder(path, false), None)?;
            } else if path.is_dir() {
                class.add_programs(path, &name)?;
            } else if names::has_extension(&label, "zip") {
                let cannot = || format!("cannot open {}", shown(path));
                let mut archive = Archive::of_class(path).with_context(cannot)?;
                class.add_students(
                    &label,
                    "",
                    archive.items().with_context(cannot)?,
                    Some(&mut archive),
                )?;
            } else {
                class.add_file(path, label)?;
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
        let first = items
            .iter()
            .find(|item| !item.is_folder())
            .or(items.first())
            .map_or(String::new(), |item| label_of(&item.label));
        let mut entry = Entry {
            student,
            file: first,
            program: Err(message!("nothing-handed-in")),
            passed_over: Vec::new(),
            is_aside: false,
        };
        let work =
            Work::staged(self.stage.path().join(self.entries.len().to_string()), items, archive)?;
        let mut found = programs::of_student(&work.sources).into_iter();
        match (found.next(), work.trouble) {
            (_, Some(trouble)) => entry.program = Err(trouble),
            (Some((path, program)), None) => {
                (entry.file, entry.program) = (label_of(&path), Ok(program))
            }
            (None, None) if work.others.is_empty() => {}
            (None, None) => {
                entry.program = Err(message!(
                    "no-program-handed-in",
                    files = work.others[..work.others.len().min(5)].join(", ")
                ))
            }
        }
        entry.passed_over =
            found.map(|(path, _)| label_of(&path)).filter(|_| entry.program.is_ok()).collect();
        Ok(entry)
    }

    /// Gives each program of a folder a row, and builds it where it lies. Someone who has none, but a notebook,
    /// a zip or a folder of other files, is treated as in a class's zip.
    fn add_programs(&mut self, folder: &Path, name: &str) -> Result<()> {
        let label = decoded(folder.as_os_str().as_encoded_bytes());
        let mut owners: BTreeMap<String, Vec<Item>> = BTreeMap::new();
        for item in work::items_of_folder(folder, true) {
            owners.entry(item.path[0].clone()).or_default().push(item);
        }
        for (top, items) in owners {
            let is_loose = items.iter().all(|item| item.path.len() == 1 && !item.is_folder());
            let student = sites::student_of_loose(&top, !is_loose, name);
            let files = Vec::from_iter(items.iter().filter(|item| !item.is_folder()));
            let sources = Vec::from_iter(files.iter().filter_map(|item| item.source_in_place()));
            let found = programs::each(&sources);
            let is_skipped = |item: &&&Item| {
                item.source_in_place().is_none()
                    && !item.is_data()
                    && !(found.is_empty() && item.is_packed())
            };
            for item in files.iter().filter(is_skipped) {
                diagnostics::warning(format_args!(
                    "skipped {}, which is in no known language",
                    shown(&Path::new(&label).join(&item.label))
                ));
            }
            if found.is_empty()
                && files.iter().any(|item| item.is_packed() || !is_loose && !item.is_data())
            {
                let entry = self.entry_of(student, &label, items, None)?;
                self.entries.push(Entry { is_aside: entry.program.is_err(), ..entry });
                continue;
            }
            for (_, program) in found {
                let file = decoded(program.main.as_os_str().as_encoded_bytes());
                self.entries.push(Entry {
                    student: student.clone(),
                    file,
                    program: Ok(program),
                    passed_over: Vec::new(),
                    is_aside: false,
                });
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, file: String) -> Result<()> {
        let absolute = std::path::absolute(path)?;
        let [own, folder] = [0, 1]
            .map(|up| decoded(absolute.iter().nth_back(up).unwrap_or_default().as_encoded_bytes()));
        let student = sites::student_of_loose(&own, false, &folder);
        let entry = if names::has_extension(&own, "ipynb") {
            Entry {
                file,
                ..self.entry_of(student, "", vec![Item::of_file(vec![own], path)], None)?
            }
        } else {
            let program = Language::of_file(path)
                .map(|language| Program::alone(path, language))
                .ok_or(message!("no-known-language"));
            Entry { student, file, program, passed_over: Vec::new(), is_aside: false }
        };
        self.entries.push(entry);
        Ok(())
    }
}
