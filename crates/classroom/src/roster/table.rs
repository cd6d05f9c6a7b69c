//! A CSV file, as a course site gives it or as Excel saves it.

use anyhow::{Result, ensure};
use meltgrid_runner::text_of;

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel separates cells by what the system's region prefers.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

#[derive(Clone)]
pub struct Table {
    /// They are equally long, and none is empty.
    pub rows: Vec<Vec<String>>,
    pub separator: u8,
    has_a_mark: bool,
}

impl Table {
    /// The table as each separator gives it. Which is right shows in the names of the columns.
    pub fn readings(bytes: &[u8]) -> Result<Vec<Self>> {
        let is_a_workbook =
            bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
        ensure!(!is_a_workbook, "it is a workbook; in Excel, save it as \"CSV UTF-8\"");
        let text = text_of(bytes);
        let has_a_mark = bytes.starts_with(BYTE_ORDER_MARK.as_bytes());
        SEPARATORS
            .into_iter()
            .map(|separator| Ok(Self { rows: rows(&text, separator)?, separator, has_a_mark }))
            .collect()
    }

    /// In UTF-8, which both sites take without being told.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let start = if self.has_a_mark { BYTE_ORDER_MARK } else { "" };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.separator)
            .terminator(csv::Terminator::CRLF)
            .from_writer(start.as_bytes().to_vec());
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        Ok(writer.into_inner()?)
    }
}

fn rows(text: &str, separator: u8) -> Result<Vec<Vec<String>>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut width = 0;
    for record in reader.records() {
        let row = Vec::from_iter(record?.iter().map(String::from));
        if let Some(last) = row.iter().rposition(|cell| !cell.trim().is_empty()) {
            width = width.max(last + 1);
            rows.push(row);
        }
    }
    for row in &mut rows {
        row.resize(width, String::new());
    }
    Ok(rows)
}
