//! What all of one person's files are to each other.

use std::path::{Path, PathBuf};

use meltgrid_judge::Runtime;

use super::neighbours::is_header;
use super::part::{Part, reached};
use super::{c, javascript, jvm, python, rust};
use crate::copies::Copies;
use crate::{Error, Language, Runner};

/// Files are known by their places in the list that was surveyed.
pub struct Survey {
    parts: Vec<Part>,
}

impl Survey {
    pub(crate) fn of(runner: &mut Runner, files: &[PathBuf]) -> Result<Self, Error> {
        // A file that is not asked about can be started, and its build will show what is wrong with it.
        let unasked = |file: &PathBuf| Part {
            has_a_start: Language::of_file(file).is_some(),
            ..Part::default()
        };
        let mut parts = Vec::from_iter(files.iter().map(unasked));
        if files.len() < 2 {
            return Ok(Self { parts });
        }
        let copies = Copies::of(&Vec::<&Path>::from_iter(files.iter().map(PathBuf::as_path)))?;
        jvm::survey(&copies, &mut parts);
        javascript::survey(&copies, &mut parts);
        let ask = [
            (Runtime::C, c::survey as Ask),
            (Runtime::CPython, python::survey),
            (Runtime::Rust, rust::survey),
        ];
        for (runtime, survey) in ask {
            let own = copies.files_of(runtime);
            let has_headers = runtime == Runtime::C && files.iter().any(|file| is_header(file));
            if own.is_empty() || own.len() == 1 && !has_headers {
                continue;
            }
            match survey(runner, &copies, &own, &mut parts) {
                Ok(()) | Err(Error::MissingTool { .. }) => {}
                Err(other) => return Err(other),
            }
        }
        Ok(Self { parts })
    }

    pub fn has_a_start(&self, file: usize) -> bool {
        self.parts[file].has_a_start
    }

    /// The files that it loads, and those that they load.
    pub fn parts_of(&self, file: usize) -> Vec<usize> {
        reached(&self.parts, file)
    }

    /// Its parts that are [companions](crate::Sources::companions).
    pub fn companions_of(&self, file: usize) -> &[usize] {
        &self.parts[file].links
    }
}

/// Asks a tool about the files of its language, and fills in their parts.
type Ask = fn(&mut Runner, &Copies, &[usize], &mut [Part]) -> Result<(), Error>;
