//! How full a program's scratch folder is.

use std::io::{self, ErrorKind};
use std::path::Path;

use walkdir::WalkDir;

use crate::confinement::access::Room;

/// Whether the folder holds more than there is room for, with so many bytes of deleted files.
pub fn is_overfull(folder: &Path, room: Room, deleted_bytes: u64) -> bool {
    let mut bytes = deleted_bytes;
    for (count, entry) in WalkDir::new(folder).min_depth(1).into_iter().enumerate() {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(file) if file.is_file() => bytes = bytes.saturating_add(file.len()),
            Ok(_) => {}
            // The program is still at work, so a file may be gone by now.
            Err(error) if !hides_files(&error) => {}
            Err(_) => return true,
        }
        if count >= room.files {
            return true;
        }
    }
    bytes > room.megabytes << 20
}

/// A folder that is closed to its owner, or lies too deep to be read, could hold anything.
fn hides_files(error: &walkdir::Error) -> bool {
    let kind = error.io_error().map(io::Error::kind);
    matches!(kind, Some(ErrorKind::PermissionDenied | ErrorKind::InvalidFilename))
}
