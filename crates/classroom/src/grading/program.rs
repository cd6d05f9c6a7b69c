//! A program that is to be graded, and the row that its marks go into.

use meltgrid_judge::Message;
use meltgrid_runner::{Sources, source_bytes};
use sha2::{Digest, Sha256};

use crate::class::{Account, Member};
use crate::files::hex;

/// One row of the marks.
pub struct Entry {
    pub student: Member,
    pub account: Option<Account>,
    /// The program's path as the teacher knows it, which may lead into a zip.
    pub file: String,
    /// Why there is nothing to run, if there is not.
    pub program: Result<Program, Message>,
    /// The student's other programs, which were not graded.
    pub passed_over: Vec<String>,
    /// Whether it has no program, and that is no reason for the command to fail.
    pub is_aside: bool,
}

#[derive(Clone)]
pub struct Program {
    pub sources: Sources,
    /// A hash of all the files that it can reach, which identical programs share. `None` if one cannot be read.
    pub identity: Option<String>,
}

impl Program {
    pub(super) fn new(sources: Sources) -> Self {
        Self { identity: identity(&sources), sources }
    }
}

/// A file that is on its own runs the same under any name, so two students' copies of it are one program. Among
/// several, the names decide what loads what.
fn identity(sources: &Sources) -> Option<String> {
    let files = sources.all();
    let mut hash = Sha256::new_with_prefix(format!(
        "{:?} {}",
        sources.main.extension(),
        sources.companions.len()
    ));
    if files.len() > 1 {
        hash.update(format!("{:?}", sources.places().ok()?));
    }
    for file in files {
        hash.update(Sha256::digest(source_bytes(file).ok()?));
    }
    Some(hex(&hash.finalize()))
}
