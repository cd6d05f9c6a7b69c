//! Empties the one folder in which a program may write.

use std::path::Path;
use std::{fs, io};

use crate::platform;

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
        platform::open_to_its_owner(&entry.path())?;
    }
    Ok(())
}

fn list(folder: &Path) -> Option<Vec<fs::DirEntry>> {
    Some(fs::read_dir(folder).ok()?.flatten().collect())
}
