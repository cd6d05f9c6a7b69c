//! Writes files without ever replacing one. A write that fails leaves nothing behind.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use meltgrid_judge::Error;
use meltgrid_report::style::shown;
use meltgrid_runner::interrupt;

/// How the names of our hidden files start, such as the folder in which an export is staged.
pub const STAGE_PREFIX: &str = ".meltgrid-";

/// Relative paths and their text.
pub type Files = Vec<(String, String)>;

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Finds out before the work, and not after it, whether a new file can be made.
pub fn ensure_writable(path: &Path) -> Result<()> {
    let is_free = path.symlink_metadata().is_err();
    ensure!(is_free, "{} exists already; delete it or choose another name", shown(path));
    let folder = std::path::absolute(path)?.with_file_name("");
    tempfile::tempfile_in(folder).map(drop).with_context(|| format!("cannot write {}", shown(path)))
}

pub fn write_new(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(contents.as_ref());
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// A stage that an earlier export left when it was killed does not count.
pub fn ensure_vacant(folder: &Path) -> Result<()> {
    let is_stage = |entry: &io::Result<fs::DirEntry>| {
        entry
            .as_ref()
            .is_ok_and(|entry| entry.file_name().to_string_lossy().starts_with(STAGE_PREFIX))
    };
    match fs::read_dir(folder).map(|mut entries| entries.any(|entry| !is_stage(&entry))) {
        Ok(true) => bail!("{} is not empty; choose a new or empty folder", shown(folder)),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(error).with_context(|| format!("cannot export to {}", shown(folder)))
        }
        _ => Ok(()),
    }
}

/// Fills a new or empty folder with all of the files, or with none.
pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    // Writing takes a moment only, so Ctrl-C waits for it rather than leave a part.
    interrupt::watch()?;
    ensure!(!interrupt::is_raised(), Error::Interrupted);
    ensure_vacant(folder)?;
    let new_folders: Vec<&Path> = folder.ancestors().take_while(|path| !path.exists()).collect();
    let mut moved = Vec::new();
    let written = stage_and_move(folder, files, &mut moved);
    if written.is_err() {
        for path in moved {
            let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        }
        new_folders.into_iter().for_each(|path| _ = fs::remove_dir(path));
    }
    written.with_context(|| format!("cannot write to {}", shown(folder)))
}

fn stage_and_move(folder: &Path, files: &Files, moved: &mut Vec<PathBuf>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let stage = tempfile::Builder::new().prefix(STAGE_PREFIX).tempdir_in(folder)?;
    for (name, text) in files {
        let path = stage.path().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, text)?;
        // A package's tools start these scripts as they are.
        #[cfg(unix)]
        if path.ends_with("build") || path.ends_with("run") {
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
    }
    for entry in fs::read_dir(stage.path())?.collect::<io::Result<Vec<fs::DirEntry>>>()? {
        let target = folder.join(entry.file_name());
        fs::rename(entry.path(), &target)?;
        moved.push(target);
    }
    Ok(())
}
