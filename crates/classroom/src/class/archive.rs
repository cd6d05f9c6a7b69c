//! Reads zips. Nothing is ever unpacked under the path that a zip gives it, and only sources are inflated.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Result, ensure};
use meltgrid_runner::name_of;
use zip::ZipArchive;

use super::item::{Content, Item};

/// A thousand students may each bring a few hundred files of their editor's.
const MOST_IN_A_CLASS: usize = 500_000;
const MOST_FOR_A_STUDENT: usize = 50_000;
/// The most that the sources, notebooks and zips in a class's zip may come to.
const MOST_BYTES_IN_A_CLASS: u64 = 8 << 30;

trait Source: Read + Seek {}
impl<T: Read + Seek> Source for T {}

pub struct Archive {
    zip: ZipArchive<Box<dyn Source>>,
}

impl Archive {
    pub fn of_class(path: &Path) -> Result<Self> {
        Self::new(Box::new(BufReader::new(File::open(path)?)), MOST_IN_A_CLASS)
    }

    pub fn of_student(bytes: Vec<u8>) -> Result<Self> {
        Self::new(Box::new(Cursor::new(bytes)), MOST_FOR_A_STUDENT)
    }

    fn new(source: Box<dyn Source>, most: usize) -> Result<Self> {
        let zip = ZipArchive::new(source)?;
        ensure!(zip.len() <= most, "it has {} entries, and the limit is {most}", zip.len());
        Ok(Self { zip })
    }

    pub fn items(&mut self) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        let mut bytes = 0_u64;
        for index in 0..self.zip.len() {
            let entry = self.zip.by_index_raw(index)?;
            let name = name_of(entry.name_raw());
            let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            let content = if entry.is_symlink() {
                Content::Link
            } else if name.ends_with(['/', '\\']) {
                Content::Folder
            } else {
                Content::InZip(index)
            };
            // The parts of a zip's time are in order of weight, and the last five bits are its seconds.
            let minute = entry.last_modified().map_or(0, |time| {
                u64::from(time.datepart()) << 11 | u64::from(time.timepart() >> 5)
            });
            let item = Item::new(parts.map(String::from).collect(), content, minute);
            bytes = bytes.saturating_add(if item.is_read() { entry.size() } else { 0 });
            items.extend(Some(item).filter(|item| !item.path.is_empty() && !item.is_litter()));
        }
        ensure!(
            bytes <= MOST_BYTES_IN_A_CLASS,
            "its sources and zips would unpack to {} GB, and the limit is {}",
            bytes >> 30,
            MOST_BYTES_IN_A_CLASS >> 30
        );
        Ok(items)
    }

    /// An entry's bytes, but no more than it claims to have, nor than `most`.
    pub fn read(&mut self, index: usize, most: u64) -> Result<Vec<u8>> {
        let entry = self.zip.by_index(index)?;
        let mut bytes = Vec::new();
        // The one byte more lets the reader come to the end, where it checks the sum.
        let most = most.min(entry.size().saturating_add(1));
        entry.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
