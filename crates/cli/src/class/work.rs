//! One student's files: where they are, and a private copy of the sources among them.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail, ensure};
use meltgrid_judge::{Message, message};
use meltgrid_runner::{Error, Language};
use walkdir::WalkDir;

use super::archive::Archive;
use super::names::{decoded, file_name_for, has_extension};
use super::notebook;
use super::programs::Source;
use crate::{diagnostics, signals};

/// What one student's sources, notebooks and zips may come to.
const MOST_BYTES: u64 = 256 << 20;
const MOST_SOURCES: usize = 500;
/// A zip in a zip in a student's own zip is the deepest.
const MOST_NESTED: usize = 3;
const LARGEST_SOURCE: usize = 16 << 20;

/// Folders that tools fill, in which a `main` is never the student's.
const MADE_BY_TOOLS: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "site-packages", "venv", "CMakeFiles"];

/// A file or a folder that was handed in.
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
        let age = file
            .metadata()
            .and_then(|file| file.modified())
            .ok()
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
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

/// Everything below a folder, in order. What cannot be searched, such as a link that loops, is a warning.
pub fn items_of_folder(folder: &Path, follows_links: bool) -> Vec<Item> {
    let parts = |path: &Path| {
        Vec::from_iter(
            path.strip_prefix(folder)
                .unwrap_or(path)
                .iter()
                .map(|part| decoded(part.as_encoded_bytes())),
        )
    };
    let is_wanted = |entry: &walkdir::DirEntry| {
        let item = Item::new(parts(entry.path()), Content::Link, 0);
        // Among separate programs, only hidden files and a Mac's twins are left out.
        if follows_links {
            !item.name().starts_with('.') && item.name() != "__MACOSX"
        } else {
            !item.is_litter()
        }
    };
    let mut items = Vec::new();
    for entry in WalkDir::new(folder)
        .min_depth(1)
        .follow_links(follows_links)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                items.push(Item::new(parts(entry.path()), Content::Folder, 0))
            }
            Ok(entry) if entry.file_type().is_file() => {
                items.push(Item::of_file(parts(entry.path()), entry.path()))
            }
            Ok(entry) => items.push(Item::new(parts(entry.path()), Content::Link, 0)),
            Err(error) => match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                // A link that leads nowhere keeps its row, where opening it fails.
                Some(link) => items.extend(
                    Some(Item::of_file(parts(link), link))
                        .filter(|item| !item.name().starts_with('.')),
                ),
                None => diagnostics::warning(diagnostics::lines(&format!(
                    "skipped what cannot be searched: {error}"
                ))),
            },
        }
    }
    items
}

/// What a student handed in, after it has been copied.
#[derive(Default)]
pub struct Work {
    pub sources: Vec<Source>,
    /// The names of the files that are no sources.
    pub others: Vec<String>,
    /// Why some of it could not be read. That part might hold the program, so none is graded.
    pub trouble: Option<Message>,
    bytes: u64,
}

impl Work {
    /// Only an interrupt is an error: whatever else goes wrong is this student's alone.
    pub fn staged(
        folder: PathBuf,
        items: Vec<Item>,
        archive: Option<&mut Archive>,
    ) -> Result<Self> {
        let mut work = Self::default();
        if let Err(error) = work.add(&folder, "", items, archive, 0) {
            work.trouble = Some(message!("cannot-open-submission", cause = format!("{error:#}")));
        }
        ensure!(!signals::interrupt()?.is_raised(), Error::Interrupted);
        Ok(work)
    }

    fn add(
        &mut self,
        folder: &Path,
        within: &str,
        items: Vec<Item>,
        mut archive: Option<&mut Archive>,
        depth: usize,
    ) -> Result<()> {
        for item in items.into_iter().filter(|item| !item.is_folder() && !item.is_litter()) {
            if !item.is_read() {
                self.others.push(item.name().into());
                continue;
            }
            ensure!(!signals::interrupt()?.is_raised(), "interrupted");
            let path =
                folder.join(PathBuf::from_iter(item.path.iter().map(|part| file_name_for(part))));
            let label = format!("{within}{}", item.label);
            let added = self.read(&item, archive.as_deref_mut()).and_then(|bytes| {
                if has_extension(item.name(), "zip") {
                    ensure!(
                        depth < MOST_NESTED,
                        "zips lie more than {MOST_NESTED} deep in one another"
                    );
                    let mut inner = Archive::of_student(bytes)?;
                    self.add(
                        &path,
                        &format!("{label}/"),
                        inner.items()?,
                        Some(&mut inner),
                        depth + 1,
                    )
                } else if has_extension(item.name(), "ipynb") {
                    self.save(
                        label,
                        path.with_extension("ipynb.py"),
                        notebook::program(&bytes)?.as_bytes(),
                        item.time,
                    )
                } else {
                    self.save(label, path, &bytes, item.time)
                }
            });
            added.with_context(|| item.name().to_owned())?;
        }
        Ok(())
    }

    fn read(&mut self, item: &Item, archive: Option<&mut Archive>) -> Result<Vec<u8>> {
        let (most, mut bytes) = (MOST_BYTES - self.bytes + 1, Vec::new());
        match (&item.content, archive) {
            (Content::InZip(index), Some(archive)) => bytes = archive.read(*index, most)?,
            (Content::OnDisk(file), _) => {
                _ = File::open(file)?.take(most).read_to_end(&mut bytes)?
            }
            _ => bail!("it is no file"),
        }
        self.bytes += bytes.len() as u64;
        ensure!(self.bytes <= MOST_BYTES, "the submission unpacks to over {} MB", MOST_BYTES >> 20);
        Ok(bytes)
    }

    /// A later file of the same name takes the place of an earlier one.
    fn save(&mut self, label: String, path: PathBuf, bytes: &[u8], time: u64) -> Result<()> {
        ensure!(
            self.sources.len() < MOST_SOURCES,
            "the submission has over {MOST_SOURCES} source files"
        );
        ensure!(
            bytes.len() <= LARGEST_SOURCE,
            "over {} MB is too large for a source file",
            LARGEST_SOURCE >> 20
        );
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, bytes)?;
        self.sources.retain(|source| source.path != path);
        self.sources.push(Source::read(label, path, time));
        Ok(())
    }
}
