//! The zip that Moodle takes under "Upload multiple feedback files in a zip".
//!
//! Its importer cuts a name at the first four underscores, into a name that it ignores, an ID, and the two parts
//! of a plugin's name. The rest names the file that the student gets.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Results, feedback};
use crate::class::{Account, Member, Site, file_name_for};

/// The name and the ID under which Moodle knows a student's work; `None` if it cannot take feedback on that.
/// `has_worksheet` says that the IDs of the roster are Moodle's.
pub fn addressee<'a>(
    student: &'a Member,
    account: Option<&'a Account>,
    has_worksheet: bool,
) -> Option<(&'a str, &'a str)> {
    match account.filter(|account| account.site == Site::Moodle) {
        // For a group, this is the group's ID. Moodle then gives the file to each member.
        Some(Account { name, id, .. }) => (!id.is_empty()).then_some((name, id)),
        None => student
            .person
            .filter(|_| has_worksheet)
            .map(|_| (student.name.as_str(), student.id.as_str())),
    }
}

/// The zip, and the students who handed in something and are not in it.
pub fn feedback_zip<'a>(
    results: &'a Results,
    has_worksheet: bool,
) -> Result<(Vec<u8>, Vec<&'a str>)> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut done = HashSet::new();
    let mut left_out = Vec::new();
    for row in results.rows.iter().filter(|row| !row.file.is_empty()) {
        let Some((name, id)) = addressee(row.member, row.account, has_worksheet) else {
            left_out.push(row.student);
            continue;
        };
        if done.insert(id) {
            // Moodle passes over a file whose name starts with a dot or a tilde.
            let start = file_name_for(name).replace('_', " ");
            let start = start.trim_start_matches(['.', '~', ' ']);
            zip.start_file(
                format!("{start}_{id}_assignsubmission_file_feedback.txt"),
                SimpleFileOptions::default(),
            )?;
            zip.write_all(feedback::text_for(results, row, name).as_bytes())?;
        }
    }
    Ok((zip.finish()?.into_inner(), left_out))
}
