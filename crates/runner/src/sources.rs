//! The files of one program.

use std::io;
use std::path::{Path, PathBuf};

use crate::Language;
use crate::copies::places;
use crate::parts::neighbours::named_by;

/// A program can load these files and no others of the user's.
#[derive(Clone)]
pub struct Sources {
    pub main: PathBuf,
    pub language: Language,
    /// In C and C++, these are compiled with it.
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

    /// The names by which they know each other, in the order of [`all`](Self::all).
    pub fn places(&self) -> io::Result<Vec<PathBuf>> {
        places(&self.all())
    }

    /// First the main file, and then its companions.
    pub fn all(&self) -> Vec<&Path> {
        let files = [&self.main].into_iter().chain(&self.companions).chain(&self.loadable);
        files.map(PathBuf::as_path).collect()
    }
}
