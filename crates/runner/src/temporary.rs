//! Temporary folders.

use std::{io, path};

use tempfile::TempDir;

/// How the name of every temporary folder starts.
pub const FOLDER_PREFIX: &str = "meltgrid-";

/// Its path is absolute, so that it means the same to a program that runs elsewhere.
pub fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir_in(path::absolute(std::env::temp_dir())?)
}
