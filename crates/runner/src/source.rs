//! Reads a source file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use meltgrid_judge::Judged;
use meltgrid_judge::runs::source::decode;

use crate::Error;

const LARGEST: u64 = 16 << 20;

/// Reads a source file in UTF-8, in UTF-16 with a byte order mark, or in the CP949 of Korean Windows.
/// Its lines end in line feeds, whatever they ended in.
pub fn read_source(path: &Path) -> Judged<String> {
    Ok(read(path)?)
}

pub(crate) fn read(path: &Path) -> Result<String, Error> {
    text_of(path).map_err(|cause| Error::Source { path: path.into(), cause })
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

fn text_of(path: &Path) -> io::Result<String> {
    decode(&source_bytes(path)?).ok_or_else(|| {
        io::Error::other("its encoding is neither UTF-8 nor CP949; save it as UTF-8")
    })
}
