//! The sources among one student's files.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use meltgrid_judge::{Error, Language};
use meltgrid_runner::{interrupt, is_header, read_source};

use super::archive::Archive;
use super::item::{Content, Item, is_litter};
use super::names::{file_name_for, stem};
use super::notebook;
use super::submission::{Site, Submission};
use super::words::is_number;

/// What one student's sources, notebooks and zips may come to.
const MOST_BYTES: u64 = 256 << 20;
const MOST_SOURCES: usize = 500;
/// A zip in a zip in a student's own zip is the deepest.
const MOST_NESTED: usize = 3;
const LARGEST_SOURCE: usize = 16 << 20;

/// A source, a header, or a table that JavaScript can load.
#[derive(Clone)]
pub struct Source {
    /// Its path as the teacher knows it, which may lead into a zip.
    pub label: String,
    /// Its folders and its name, as the student gave them.
    pub way: Vec<String>,
    pub path: PathBuf,
    /// The time of each zip that holds it, and then its own. Later files have higher numbers.
    pub times: Vec<u64>,
}

impl Source {
    pub fn name(&self) -> &str {
        self.way.last().map_or("", String::as_str)
    }
}

#[derive(Default)]
pub struct Work {
    pub sources: Vec<Source>,
    /// Files of the class's that its sources name and may load.
    pub shared: Vec<PathBuf>,
    /// Files that they name, and which may be someone else's work.
    pub withheld: Vec<PathBuf>,
    /// The labels of the programs that later ones have replaced.
    pub superseded: Vec<String>,
    /// The names of the files that are no sources.
    pub others: Vec<String>,
    /// Why some files could not be read. One of them might hold the program.
    pub troubles: Vec<String>,
    /// The bytes that were read for it.
    pub(super) bytes: u64,
    /// Where its sources are copied to; `None` if they are built from where they lie.
    stage: Option<PathBuf>,
}

impl Work {
    /// The sources are copied into `stage`, unless all lie on disk as the student named them.
    ///
    /// Only an interrupt is an error: whatever else goes wrong is this student's alone.
    pub(super) fn of(submission: &Submission, stage: PathBuf) -> Result<Self> {
        let needs_a_copy =
            |item: &Item| item.is_packed() || matches!(item.content, Content::InZip(..));
        let is_copied = submission.account.is_some() || submission.items.iter().any(needs_a_copy);
        let superseded = submission.superseded.clone();
        let mut work = Self { stage: is_copied.then_some(stage), superseded, ..Self::default() };
        work.add(submission.items.clone(), &[], 0);
        ensure!(!interrupt::is_raised(), Error::Interrupted);
        if submission.account.as_ref().is_some_and(|account| account.site == Site::Canvas) {
            work.restore_names();
        }
        Ok(work)
    }

    pub(super) fn is_in_place(&self) -> bool {
        self.stage.is_none()
    }

    /// `within` is the way to the zip that holds the items.
    fn add(&mut self, mut items: Vec<Item>, within: &[String], depth: usize) {
        items.retain(|item| !item.is_folder() && !item.path.iter().any(|part| is_litter(part)));
        // If there are too many, those that lie deepest are least likely to be the student's own.
        items.sort_by_key(|item| (item.path.len(), item.time));
        let has_scripts = items.iter().any(|item| item.language() == Some(Language::JavaScript));
        for item in items {
            let is_a_source = is_source_name(item.name()) || has_scripts && item.is_any(&["json"]);
            if !is_a_source && !item.is_packed() || matches!(item.content, Content::Link) {
                self.others.push(item.name().into());
            } else if let Err(error) = self.take(&item, [within, &item.path].concat(), depth) {
                self.troubles.push(format!("{}: {error:#}", item.name()));
            }
        }
    }

    fn take(&mut self, item: &Item, way: Vec<String>, depth: usize) -> Result<()> {
        ensure!(!interrupt::is_raised(), "interrupted");
        self.ensure_room()?;
        let room = MOST_BYTES.saturating_sub(self.bytes);
        let most = if item.is_packed() { room } else { room.min(LARGEST_SOURCE as u64) };
        let bytes = item.read(most + 1)?;
        self.bytes += bytes.len() as u64;
        ensure!(self.bytes <= MOST_BYTES, "the submission unpacks to over {} MB", MOST_BYTES >> 20);

        if item.is_any(&["zip"]) {
            ensure!(depth < MOST_NESTED, "zips lie more than {MOST_NESTED} deep in one another");
            let first = self.sources.len();
            self.add(Item::all_in(&Archive::of_student(bytes)?, &item.label)?, &way, depth + 1);
            for source in self.sources.iter_mut().skip(first) {
                source.times.insert(0, item.time);
            }
        } else if item.is_any(&["ipynb"]) {
            let code = notebook::code(&bytes)?;
            let folder = &way[..way.len() - 1];
            for (name, text) in code.files.iter().filter(|(name, _)| is_source_name(name)) {
                let label = format!("{}/{name}", item.label);
                self.keep(
                    &Item { label, ..item.clone() },
                    [folder, std::slice::from_ref(name)].concat(),
                    text.as_bytes(),
                )?;
            }
            self.keep(
                item,
                [folder, &[format!("{}.py", item.name())]].concat(),
                code.program.as_bytes(),
            )?;
        } else {
            self.keep(item, way, &bytes)?;
        }
        Ok(())
    }

    fn ensure_room(&self) -> Result<()> {
        ensure!(
            self.sources.len() < MOST_SOURCES,
            "the submission has over {MOST_SOURCES} source files"
        );
        Ok(())
    }

    /// A later file of the same name takes the place of an earlier one.
    fn keep(&mut self, item: &Item, way: Vec<String>, bytes: &[u8]) -> Result<()> {
        ensure!(
            bytes.len() <= LARGEST_SOURCE,
            "over {} MB is too large for a source file",
            LARGEST_SOURCE >> 20
        );
        self.ensure_room()?;
        let path = match &self.stage {
            Some(stage) => {
                let path =
                    stage.join(PathBuf::from_iter(way.iter().map(|part| file_name_for(part))));
                fs::create_dir_all(path.with_file_name(""))?;
                fs::write(&path, bytes)?;
                path
            }
            None => item.on_disk().unwrap_or(Path::new("")).into(),
        };
        let replaced = self.sources.extract_if(.., |source| source.path == path);
        self.superseded
            .extend(replaced.map(|source| source.label).filter(|label| *label != item.label));
        self.sources.push(Source { label: item.label.clone(), way, path, times: vec![item.time] });
        Ok(())
    }

    /// Canvas adds `-1` to the name of a file that was uploaded before, and other files know it by the old name.
    /// But `hw-1.py` beside `hw-2.py` is the student's own name, and so is one that another file spells out.
    fn restore_names(&mut self) {
        let old_paths =
            Vec::from_iter(self.sources.iter().map(|source| without_count(&source.path)));
        if self.sources.iter().map(|source| &source.path).eq(&old_paths) {
            return;
        }
        let mut uses: HashMap<&Path, usize> = HashMap::new();
        old_paths.iter().for_each(|path| *uses.entry(path).or_default() += 1);
        let texts = String::from_iter(
            self.sources.iter().filter_map(|source| read_source(&source.path).ok()),
        );
        for (source, old_path) in self.sources.iter_mut().zip(&old_paths) {
            let name = source.name();
            let is_renamed =
                source.way.len() == 1 && *old_path != source.path && uses[old_path.as_path()] == 1;
            let is_spelt_out = || {
                ['"', '\''].iter().any(|quote| {
                    [name, stem(name)].iter().any(|name| texts.contains(&format!("{name}{quote}")))
                })
            };
            if is_renamed && !is_spelt_out() && fs::rename(&source.path, old_path).is_ok() {
                source.path = old_path.clone();
            }
        }
    }
}

fn is_source_name(name: &str) -> bool {
    Language::of_file(name.as_ref()).is_some() || is_header(name.as_ref())
}

fn without_count(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match stem(&name).rsplit_once('-') {
        Some((own, count)) if is_number(count) && count.len() <= 2 => {
            path.with_file_name(format!("{own}{}", &name[stem(&name).len()..]))
        }
        _ => path.into(),
    }
}
