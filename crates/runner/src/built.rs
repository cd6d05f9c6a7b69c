//! What building a source file leaves.

use std::fs;
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;

use crate::runner::temporary_folder;
use crate::source::read;
use crate::tool::catalogue::{CC, Kind};
use crate::{Error, Language};

pub struct Built {
    pub language: Language,
    pub folder: TempDir,
    pub original: PathBuf,
    pub text: String,
    /// Further source files that are compiled with it.
    pub companions: Vec<PathBuf>,
    /// The name of the copy in the folder.
    pub copy: String,
    /// For C, C++ and Rust: the compiler, and the options that every build of the program gets.
    pub compiler: Kind,
    pub options: Vec<String>,
    /// The version that it built as and the judge's default, if they differ.
    pub other_version: Option<(&'static str, &'static str)>,
    pub warnings: String,
    pub main_class: Option<String>,
}

impl Built {
    /// Reads the source, and makes an empty folder for its build.
    pub fn start(path: &Path, companions: Vec<PathBuf>, language: Language) -> Result<Self, Error> {
        Ok(Self {
            language,
            companions,
            text: read(path)?,
            folder: temporary_folder()?,
            original: path.into(),
            copy: String::new(),
            compiler: CC,
            options: Vec::new(),
            other_version: None,
            warnings: String::new(),
            main_class: None,
        })
    }

    /// The folder of the user's file.
    pub fn home(&self) -> Result<PathBuf, Error> {
        Ok(path::absolute(&self.original)?.with_file_name(""))
    }

    /// The files and folders beside the user's file.
    pub fn neighbours(&self) -> Result<impl Iterator<Item = PathBuf>, Error> {
        Ok(fs::read_dir(self.home()?).into_iter().flatten().flatten().map(|entry| entry.path()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The name of the user's file, without its folder.
    pub fn own_name(&self) -> String {
        self.original.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The text, with the name of the user's file for that of the copy, and no temporary folder.
    pub fn with_own_name(&self, text: &str) -> String {
        self.renamed(text, &self.own_name())
    }

    /// Only the whole name is replaced: `domain.cpp` is not `main.cpp`.
    pub fn renamed(&self, text: &str, name: &str) -> String {
        let folder = format!("{}{}", self.folder.path().display(), path::MAIN_SEPARATOR);
        let copy = self.copy.as_str();
        let text = text
            .replace("\r\n", "\n")
            .replace(&format!("file://{folder}"), "")
            .replace(&folder, "")
            .replace(&format!("./{copy}"), copy);
        let mut result = String::new();
        let mut parts = text.split(copy);
        result.extend(parts.next());
        for part in parts {
            let is_whole = !result.ends_with(|c: char| c.is_alphanumeric() || "_-/\\".contains(c));
            result = result + if is_whole { name } else { copy } + part;
        }
        result
    }
}
