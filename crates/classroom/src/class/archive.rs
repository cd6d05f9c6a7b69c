//! Reads zips. Nothing is ever unpacked under the path that a zip gives it.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, Write};
use std::rc::Rc;

use anyhow::{Result, ensure};
use meltgrid_runner::name_of;
use zip::ZipArchive;

/// A thousand students may each bring a few hundred files of their editor's.
const MOST_IN_A_CLASS: usize = 500_000;
const MOST_FOR_A_STUDENT: usize = 50_000;

trait Source: Read + Seek {}
impl<T: Read + Seek> Source for T {}

/// Each of its items holds it open.
#[derive(Clone)]
pub struct Archive(Rc<RefCell<ZipArchive<Box<dyn Source>>>>);

pub struct Entry {
    pub path: Vec<String>,
    pub is_folder: bool,
    pub is_link: bool,
    /// Later entries have higher numbers.
    pub minute: u64,
}

impl Archive {
    pub fn of_class(file: File) -> Result<Self> {
        Self::new(Box::new(BufReader::new(file)), MOST_IN_A_CLASS)
    }

    pub fn of_student(bytes: Vec<u8>) -> Result<Self> {
        Self::new(Box::new(Cursor::new(bytes)), MOST_FOR_A_STUDENT)
    }

    fn new(source: Box<dyn Source>, most: usize) -> Result<Self> {
        let zip = ZipArchive::new(source)?;
        ensure!(zip.len() <= most, "it has {} entries, and the limit is {most}", zip.len());
        Ok(Self(Rc::new(RefCell::new(zip))))
    }

    /// Lists it from its directory alone, so that a damaged entry costs only its own student.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let zip = self.0.borrow();
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            let name = name_of(entry.name_raw());
            let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            // The parts of a zip's time are in order of weight, and the last five bits are its seconds.
            let minute = entry.last_modified().map_or(0, |time| {
                u64::from(time.datepart()) << 11 | u64::from(time.timepart() >> 5)
            });
            entries.push(Entry {
                path: parts.map(String::from).collect(),
                is_folder: name.ends_with(['/', '\\']),
                is_link: entry.is_symlink(),
                minute,
            });
        }
        Ok(entries)
    }

    /// Writes out an entry's bytes, but no more than it claims to have, nor than `most`.
    pub fn copy(&self, index: usize, most: u64, to: &mut impl Write) -> Result<()> {
        let mut zip = self.0.borrow_mut();
        let entry = zip.by_index(index)?;
        // The one byte more lets the reader come to the end, where it checks the sum.
        let most = most.min(entry.size().saturating_add(1));
        io::copy(&mut entry.take(most), to)?;
        Ok(())
    }
}
