//! The files of one program, and the copy of them from which it is built.

use std::fs;
use std::path::{self, Path, PathBuf};

use crate::neighbours::{named_by, without_detours};
use crate::source::source_bytes;
use crate::{Error, Language};

/// A program can load these files and no others of the user's.
#[derive(Clone)]
pub struct Sources {
    pub main: PathBuf,
    pub language: Language,
    /// In C, C++, Java and Kotlin, these are compiled with it.
    pub companions: Vec<PathBuf>,
    /// The headers and modules that it may load.
    pub loadable: Vec<PathBuf>,
}

impl Sources {
    /// A source file, with the files beside it that it names.
    pub fn beside(main: &Path, language: Language) -> Self {
        let loadable = named_by(main, language);
        Self { main: main.into(), language, companions: Vec::new(), loadable }
    }

    /// Copies all of them into a folder, where they lie to each other as they did. Returns the way from
    /// there to each copy: first the main file, and then its companions.
    pub(crate) fn copy_to(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let places = self.places()?;
        for (original, place) in self.all().zip(&places) {
            let copy = folder.join(place);
            fs::create_dir_all(copy.with_file_name(""))?;
            // A program that needs a file which cannot be read says so itself, and others do not miss it.
            if let Ok(bytes) = source_bytes(original) {
                fs::write(copy, bytes)?;
            }
        }
        Ok(places)
    }

    /// The way to each file from the innermost folder that holds them all.
    fn places(&self) -> Result<Vec<PathBuf>, Error> {
        let mut paths = Vec::new();
        for path in self.all() {
            paths.push(without_detours(&path::absolute(path)?));
        }
        let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
        let root = paths[0].ancestors().skip(1).find(holds_all);
        let depth = root.map_or(0, |root| root.components().count());
        Ok(paths.iter().map(|path| path.components().skip(depth).collect()).collect())
    }

    fn all(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.main].into_iter().chain(&self.companions).chain(&self.loadable)
    }
}
