//! Reads a source file, and the names of files.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use meltgrid_judge::Judged;
use meltgrid_judge::runs::source::{decode, with_line_feeds};
use unicode_normalization::UnicodeNormalization;

use crate::Error;

const LARGEST: u64 = 16 << 20;

/// Reads a source file as [`text_of`] does.
pub fn read_source(path: &Path) -> Judged<String> {
    Ok(read(path)?)
}

pub(crate) fn read(path: &Path) -> Result<String, Error> {
    let bytes = source_bytes(path).map_err(|cause| Error::Source { path: path.into(), cause })?;
    Ok(text_of(&bytes))
}

/// A source file as it is, unless it is too large to be one.
pub fn source_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        return Err(io::Error::other("over 16 MB is too large for a source file"));
    }
    Ok(bytes)
}

/// A text whose lines end in line feeds. What is in none of UTF-8, UTF-16 and CP949 is read as western Windows
/// writes it, which takes any bytes. So a comment in yet another encoding does no harm.
pub fn text_of(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_else(|| with_line_feeds(&WINDOWS_1252.decode(bytes).0))
}

/// A name as it was typed. Korean Windows writes CP949, and a Mac writes each syllable as its letters.
pub fn name_of(bytes: &[u8]) -> String {
    decode(bytes).map_or_else(|| bytes.escape_ascii().to_string(), |name| name.nfc().collect())
}

pub fn name_of_path(path: impl AsRef<OsStr>) -> String {
    name_of(path.as_ref().as_encoded_bytes())
}
