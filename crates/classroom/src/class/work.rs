//! A private copy of the sources among one student's files.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use meltgrid_judge::{Error, Message, message};
use meltgrid_runner::interrupt;

use super::archive::Archive;
use super::item::{Content, Item};
use super::names::{file_name_for, has_extension};
use super::notebook;
use super::source::Source;

/// What one student's sources, notebooks and zips may come to.
const MOST_BYTES: u64 = 256 << 20;
const MOST_SOURCES: usize = 500;
/// A zip in a zip in a student's own zip is the deepest.
const MOST_NESTED: usize = 3;
const LARGEST_SOURCE: usize = 16 << 20;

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
        ensure!(!interrupt::is_raised(), Error::Interrupted);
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
            ensure!(!interrupt::is_raised(), "interrupted");
            let parts = item.path.iter().map(|part| file_name_for(part));
            let path = folder.join(PathBuf::from_iter(parts));
            let label = format!("{within}{}", item.label);
            self.read(&item, archive.as_deref_mut())
                .and_then(|bytes| self.unpack(&item, label, path, bytes, depth))
                .with_context(|| item.name().to_owned())?;
        }
        Ok(())
    }

    fn unpack(
        &mut self,
        item: &Item,
        label: String,
        path: PathBuf,
        bytes: Vec<u8>,
        depth: usize,
    ) -> Result<()> {
        if has_extension(item.name(), "zip") {
            ensure!(depth < MOST_NESTED, "zips lie more than {MOST_NESTED} deep in one another");
            let mut inner = Archive::of_student(bytes)?;
            self.add(&path, &format!("{label}/"), inner.items()?, Some(&mut inner), depth + 1)
        } else if has_extension(item.name(), "ipynb") {
            let program = notebook::program(&bytes)?;
            self.save(label, path.with_extension("ipynb.py"), program.as_bytes(), item.time)
        } else {
            self.save(label, path, &bytes, item.time)
        }
    }

    fn read(&mut self, item: &Item, archive: Option<&mut Archive>) -> Result<Vec<u8>> {
        let most = MOST_BYTES - self.bytes + 1;
        let mut bytes = Vec::new();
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
