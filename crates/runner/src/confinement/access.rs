//! What one confined run may touch.

use std::ffi::OsString;
use std::fmt;

use serde::{Deserialize, Serialize};

/// Besides these files it has its input and its output, and nothing else.
#[derive(Serialize, Deserialize)]
pub struct Access {
    /// The files and folders that it may read and run.
    pub readable: Vec<OsString>,
    /// The folder in which it may write.
    pub scratch: OsString,
    pub room: Room,
}

/// How much a scratch folder may hold.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Room {
    pub megabytes: u64,
    pub files: usize,
}

impl Room {
    pub const FOR_A_RUN: Self = Self { megabytes: 256, files: 1000 };
    /// A build's folder also holds the sources, and two executables with whatever tables those define.
    pub const FOR_A_BUILD: Self = Self { megabytes: 2048, files: 20_000 };
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MB or {} files", self.megabytes, self.files)
    }
}
