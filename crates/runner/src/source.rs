//! Reads a source file as the judge's web form would receive it: as text, in UTF-8.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, UTF_8};

use crate::Error;

const LARGEST: u64 = 16 << 20;

/// Reads a source file. A byte order mark decides; then UTF-8 if it is valid; then CP949, from
/// Korean Windows.
pub fn read_source(path: &Path) -> Result<String, Error> {
    read(path).map_err(|cause| Error::Source { path: path.into(), cause })
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        return Err(io::Error::other("over 16 MB is too large for a source file"));
    }
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { EUC_KR };
    Ok(encoding.decode(&bytes).0.into_owned())
}

/// Disarms a Python comment such as `# coding: cp949`, which no longer describes the text.
pub fn without_coding_comment(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    lines.collect()
}
