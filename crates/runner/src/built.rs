//! What building a source file leaves.

use std::path::{self, Path, PathBuf};

use crate::copies::{Copies, OWN_FILES};
use crate::source::read;
use crate::tool::catalogue::{CC, Kind};
use crate::tool::found::Needs;
use crate::{Error, Language, Sources};

pub struct Built {
    pub language: Language,
    /// The first is that of the main file.
    pub copies: Copies,
    pub sources: Sources,
    pub text: String,
    /// The way from the folder to the copies of the files beside the source.
    pub home: PathBuf,
    /// The name of the file that is built, which holds `text`.
    pub copy: String,
    /// For C, C++ and Rust: the compiler, and the options that every build of the program gets.
    pub compiler: Kind,
    pub options: Vec<String>,
    /// A folder with a precompiled header, which the compiler may read.
    pub precompiled: Option<PathBuf>,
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
        let mut copies = Copies::of(&sources.all())?;
        copies.files[0].language = Some(sources.language);
        let mut home = copies.files[0].way.clone();
        home.pop();
        Ok(Self {
            language: sources.language,
            home,
            sources,
            text,
            copies,
            copy: String::new(),
            compiler: CC,
            options: Vec::new(),
            precompiled: None,
            other_version: None,
            warnings: String::new(),
            main_class: None,
            needs: Needs::default(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.copies.folder.path()
    }

    pub fn path(&self, way: impl AsRef<Path>) -> PathBuf {
        self.copies.path(way)
    }

    /// The name of the user's file, without its folder.
    pub fn own_name(&self) -> String {
        self.sources.main.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The text, with the name of the user's file for that of the copy, and no temporary folder.
    pub fn with_own_name(&self, text: &str) -> String {
        self.renamed(text, &self.own_name())
    }

    /// Only the whole name is replaced: `NotMain.java` is not `Main.java`.
    pub fn renamed(&self, text: &str, name: &str) -> String {
        let folder = format!("{}{}", self.folder().display(), path::MAIN_SEPARATOR);
        let home = format!("{}{}", self.home.display(), path::MAIN_SEPARATOR);
        let copy = self.copy.as_str();
        let text = text
            .replace("\r\n", "\n")
            .replace(&format!("file://{folder}"), "")
            .replace(&folder, "")
            .replace(&format!("./{OWN_FILES}"), OWN_FILES)
            .replace(&format!("{home}{copy}"), copy)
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
