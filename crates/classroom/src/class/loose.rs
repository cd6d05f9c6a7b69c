//! What a program may load from among other people's files, as when it has no folder of its own.

use std::path::{Path, PathBuf};

use meltgrid_judge::Language;
use meltgrid_report::style::shown;
use meltgrid_runner::Sources;

use super::folder::{entry_that_holds, items_below};
use super::programs::Program;
use super::source::Source;
use crate::event::{Event, Listener};

pub struct Surroundings<'a> {
    /// The real paths of all that is being graded, and of the teacher's own programs.
    pub taken: &'a [PathBuf],
    /// Whether the file's folder is its student's, as when the teacher names `ann/main.py`.
    pub is_own_folder: bool,
    pub listener: Listener<'a>,
}

impl Surroundings<'_> {
    /// The program gets the headers and modules that it names, but nothing that may be another's solution.
    pub fn program(&self, main: &Path, language: Language) -> Program {
        let mut sources = Sources::beside(main, language);
        let source = Source::read(String::new(), main.into(), 0);
        let folder = main.with_file_name(".");
        let is_withheld = |file: &mut PathBuf| file != main && !self.is_shared(&folder, file);
        for file in sources.loadable.extract_if(.., is_withheld) {
            if source.uses(&Source::read(String::new(), file.clone(), 0)) {
                (self.listener)(Event::Warning(format!(
                    "{} is built without {}, which may be someone else's work; if both are one student's, \
                     put them in a folder of that student's own, and grade the folder above it",
                    shown(main),
                    shown(&file)
                )));
            }
        }
        Program::new(sources)
    }

    /// Whether a file lies in or below the folder, and is nobody's solution, nor part of one.
    pub fn is_shared(&self, folder: &Path, file: &Path) -> bool {
        let (Ok(folder), Ok(file)) = (folder.canonicalize(), file.canonicalize()) else {
            return false;
        };
        let is_taken = |path: &PathBuf| file.starts_with(path) && !folder.starts_with(path);
        file.starts_with(&folder)
            && !self.taken.iter().any(is_taken)
            && (self.is_own_folder || !holds_a_solution(&entry_that_holds(&folder, &file)))
    }
}

fn holds_a_solution(path: &Path) -> bool {
    if path.is_file() {
        return Source::read(String::new(), path.into(), 0).may_be_a_solution();
    }
    let items = items_below(path, true, &|_| ());
    items.iter().filter_map(|item| item.source_in_place()).any(|source| source.may_be_a_solution())
}
