//! The one folder in which a program may write: how full it is, and emptying it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use walkdir::WalkDir;

use crate::confinement::access::Room;

/// Whether the folder holds more than there is room for, with so many bytes of deleted files.
#[cfg_attr(not(unix), allow(dead_code))]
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

/// Removes all that is in the folder, if there is one. The program must have ended.
///
/// `remove_dir_all` holds a file open for each level, and so fails on folders that are nested thousands deep.
/// Then one program could spoil every later run. So the inner folders are moved up until none is left.
pub fn clear(folder: &Path) -> io::Result<()> {
    let mut spare_names = (0_u64..).map(|number| folder.join(number.to_string()));
    while let Some(entries) = list(folder).filter(|entries| !entries.is_empty()) {
        for entry in entries {
            if !entry.file_type()?.is_dir() {
                fs::remove_file(entry.path())?;
                continue;
            }
            unlock(&entry)?;
            for inner in list(&entry.path()).unwrap_or_default() {
                unlock(&inner)?;
                let spare = spare_names.find(|name| name.symlink_metadata().is_err());
                fs::rename(inner.path(), spare.expect("the numbers do not run out"))?;
            }
            fs::remove_dir(entry.path())?;
        }
    }
    Ok(())
}

/// A program may have closed a folder to its owner, who could then neither empty it nor move it.
fn unlock(entry: &fs::DirEntry) -> io::Result<()> {
    if entry.file_type()?.is_dir() {
        #[cfg(unix)]
        fs::set_permissions(entry.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    Ok(())
}

fn list(folder: &Path) -> Option<Vec<fs::DirEntry>> {
    Some(fs::read_dir(folder).ok()?.flatten().collect())
}
