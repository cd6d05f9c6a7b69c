//! A file or a folder that was handed in.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Result, bail};
use meltgrid_judge::Language;
use meltgrid_runner::{Looks, text_of};

use super::archive::{Archive, Entry};
use super::names::has_extension;

/// Folders that tools fill, in which a `main` is never the student's.
const MADE_BY_TOOLS: [&str; 5] =
    ["__pycache__", "node_modules", "site-packages", "venv", "CMakeFiles"];
/// We cannot open these, but they are somebody's work.
const OTHER_ARCHIVES: [&str; 7] = ["7z", "rar", "tar", "gz", "tgz", "egg", "alz"];
/// A look at a file's text takes in no more than this.
const MOST_GLANCED: u64 = 1 << 18;

#[derive(Clone)]
pub struct Item {
    /// Its path as the teacher knows it, which may lead into a zip.
    pub label: String,
    /// The way to it from its download, and later from its student.
    pub path: Vec<String>,
    pub content: Content,
    /// Later files have higher numbers.
    pub time: u64,
}

#[derive(Clone)]
pub enum Content {
    OnDisk(PathBuf),
    /// With the index of its entry.
    InZip(Archive, usize),
    Folder,
    Link,
}

impl Item {
    /// The file may be a link that leads nowhere, which reading it then reports.
    pub fn of_file(label: String, path: Vec<String>, file: &Path) -> Self {
        let modified = file.metadata().and_then(|file| file.modified()).ok();
        let age = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let time = age.map_or(0, |age| age.as_secs() / 60);
        Self { label, path, content: Content::OnDisk(file.into()), time }
    }

    /// What is in the zip with that label.
    pub fn all_in(archive: &Archive, label: &str) -> Result<Vec<Self>> {
        let mut items = Vec::new();
        for (index, Entry { path, is_folder, is_link, minute }) in
            archive.entries()?.into_iter().enumerate()
        {
            let content = match (is_link, is_folder) {
                (true, _) => Content::Link,
                (false, true) => Content::Folder,
                (false, false) => Content::InZip(archive.clone(), index),
            };
            if !path.is_empty() && !path.iter().any(|part| is_junk(part)) {
                items.push(Self {
                    label: format!("{label}/{}", path.join("/")),
                    path,
                    content,
                    time: minute,
                });
            }
        }
        Ok(items)
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// The label of the file or folder that the first `depth` parts of its path lead to.
    pub fn label_at(&self, depth: usize) -> &str {
        let below = self.path.len() - depth;
        self.label.rsplitn(below + 1, ['/', std::path::MAIN_SEPARATOR]).last().unwrap_or_default()
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub fn on_disk(&self) -> Option<&Path> {
        let Content::OnDisk(file) = &self.content else { return None };
        Some(file)
    }

    pub fn language(&self) -> Option<Language> {
        Language::of_file(self.name().as_ref()).filter(|_| !self.is_folder())
    }

    /// Whether this is a zip or a notebook, whose program must be taken out before it can run.
    pub fn is_packed(&self) -> bool {
        self.is_any(&["zip", "ipynb"])
    }

    /// Whether it is a program, or may hold one.
    pub fn is_work(&self) -> bool {
        self.language().is_some() || self.is_packed() || self.is_any(&OTHER_ARCHIVES)
    }

    /// Whether it is a test's file or a table, which is nobody's answer.
    pub fn is_data(&self) -> bool {
        self.is_any(&["in", "out", "ans", "csv", "tsv", "xls", "xlsx", "toml"])
    }

    pub fn is_any(&self, extensions: &[&str]) -> bool {
        !self.is_folder() && extensions.iter().any(|kind| has_extension(self.name(), kind))
    }

    /// Its first bytes, up to that many.
    pub fn read(&self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &self.content {
            Content::InZip(archive, index) => archive.copy(*index, most, &mut bytes)?,
            Content::OnDisk(file) => _ = File::open(file)?.take(most).read_to_end(&mut bytes)?,
            Content::Folder | Content::Link => bail!("it is no file"),
        }
        Ok(bytes)
    }

    /// It as a file on disk, for a zip that is too large to hold in memory.
    pub fn open(&self, most: u64) -> Result<File> {
        match &self.content {
            Content::InZip(archive, index) => {
                let mut file = tempfile::tempfile()?;
                archive.copy(*index, most, &mut file)?;
                Ok(file)
            }
            Content::OnDisk(file) => Ok(File::open(file)?),
            Content::Folder | Content::Link => bail!("it is no file"),
        }
    }

    /// The start of its text, which is empty if it cannot be read.
    pub fn glance(&self) -> String {
        text_of(&self.read(MOST_GLANCED).unwrap_or_default())
    }

    /// `None` if it is no source.
    pub fn looks(&self) -> Option<Looks> {
        Some(Looks::of(self.language()?, &self.glance()))
    }
}

/// Whether a system left a file or a folder of this name. It is never mentioned.
pub fn is_junk(name: &str) -> bool {
    name.starts_with("._") || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether a tool left it. A course site can give a student such a name too, so that is asked first.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || MADE_BY_TOOLS.contains(&name)
}
