//! A file or a folder that was handed in.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use meltgrid_judge::Language;

use super::names::has_extension;
use super::source::Source;

/// Folders that tools fill, in which a `main` is never the student's.
const MADE_BY_TOOLS: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "site-packages", "venv", "CMakeFiles"];

pub struct Item {
    /// Its path as it was handed in.
    pub label: String,
    /// The same in parts, from which those that name the student are taken off.
    pub path: Vec<String>,
    pub content: Content,
    /// Later files have higher numbers.
    pub time: u64,
}

pub enum Content {
    OnDisk(PathBuf),
    /// The index of an entry.
    InZip(usize),
    Folder,
    Link,
}

impl Item {
    pub fn new(path: Vec<String>, content: Content, time: u64) -> Self {
        Self { label: path.join("/"), path, content, time }
    }

    pub fn of_file(path: Vec<String>, file: &Path) -> Self {
        let modified = file.metadata().and_then(|file| file.modified()).ok();
        let age = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self::new(path, Content::OnDisk(file.into()), age.map_or(0, |age| age.as_secs() / 60))
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub fn is_litter(&self) -> bool {
        self.path.iter().any(|part| part.starts_with('.') || MADE_BY_TOOLS.contains(&part.as_str()))
    }

    /// Whether it is a test's file or a table, which is nobody's answer.
    pub fn is_data(&self) -> bool {
        ["in", "out", "ans", "csv"].iter().any(|kind| has_extension(self.name(), kind))
    }

    fn is_source(&self) -> bool {
        Language::of_file(self.name().as_ref()).is_some()
            || ["h", "hpp"].iter().any(|kind| has_extension(self.name(), kind))
    }

    /// Whether this is a zip or a notebook, whose program must be taken out before it can run.
    pub fn is_packed(&self) -> bool {
        ["zip", "ipynb"].iter().any(|kind| has_extension(self.name(), kind))
    }

    /// Whether its bytes are ever needed.
    pub fn is_read(&self) -> bool {
        matches!(self.content, Content::OnDisk(_) | Content::InZip(_))
            && (self.is_packed() || self.is_source())
    }

    /// It as a source that is built where it lies.
    pub fn source_in_place(&self) -> Option<Source> {
        let Content::OnDisk(file) = &self.content else { return None };
        self.is_source().then(|| Source::read(self.label.clone(), file.clone(), self.time))
    }
}
