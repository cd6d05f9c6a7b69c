//! What building a source file leaves.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::runner::temporary_folder;
use crate::source::read;
use crate::tool::catalogue::{CC, Kind};
use crate::tool::found::Needs;
use crate::{Error, Language, Sources};

/// The folder of a build that holds the program's files as the user has them.
const OWN_FILES: &str = "meltgrid-sources";

pub struct Built {
    pub language: Language,
    pub folder: TempDir,
    pub sources: Sources,
    pub text: String,
    /// The way from the folder to the copies of the files beside the source.
    pub home: PathBuf,
    /// The same for each companion.
    pub homes_of_companions: Vec<PathBuf>,
    /// The name of the copy in the folder.
    pub copy: String,
    /// For C, C++ and Rust: the compiler, and the options that every build of the program gets.
    pub compiler: Kind,
    pub options: Vec<String>,
    /// The version that it built as and the judge's default, if they differ.
    pub other_version: Option<(&'static str, &'static str)>,
    pub warnings: String,
    pub main_class: Option<String>,
    /// What the program needs in order to run, besides this folder.
    pub needs: Needs,
}

impl Built {
    /// Reads the source, and makes a folder for its build with a copy of all its files.
    pub fn start(sources: Sources) -> Result<Self, Error> {
        let text = read(&sources.main)?;
        let folder = temporary_folder()?;
        let places = sources.copy_to(&folder.path().join(OWN_FILES))?;
        let of_companions = &places[1..=sources.companions.len()];
        Ok(Self {
            language: sources.language,
            home: folder_of_copy(&places[0]),
            homes_of_companions: of_companions.iter().map(|place| folder_of_copy(place)).collect(),
            sources,
            text,
            folder,
            copy: String::new(),
            compiler: CC,
            options: Vec::new(),
            other_version: None,
            warnings: String::new(),
            main_class: None,
            needs: Needs::default(),
        })
    }

    /// The copies of the files and folders beside the source.
    pub fn neighbours(&self) -> Result<Vec<PathBuf>, Error> {
        let entries = fs::read_dir(self.path(&self.home))?;
        Ok(entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The name of the user's file, without its folder.
    pub fn own_name(&self) -> String {
        self.sources.main.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The text, with the name of the user's file for that of the copy, and no temporary folder.
    pub fn with_own_name(&self, text: &str) -> String {
        self.renamed(text, &self.own_name())
    }

    /// Only the whole name is replaced: `domain.cpp` is not `main.cpp`.
    pub fn renamed(&self, text: &str, name: &str) -> String {
        let folder = format!("{}{}", self.folder.path().display(), path::MAIN_SEPARATOR);
        let home = format!("{}{}", self.home.display(), path::MAIN_SEPARATOR);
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
        result.replace(&home, "").replace(&format!("{OWN_FILES}/"), "")
    }
}

fn folder_of_copy(place: &Path) -> PathBuf {
    let mut folder = Path::new(OWN_FILES).join(place);
    folder.pop();
    folder
}
