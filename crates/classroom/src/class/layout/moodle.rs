//! Moodle's names: `NAME_ID_assignsubmission_KIND`, and then a folder's files or `_FILE`.
//!
//! Before version 4.1 a folder's name ends in `_`. A group has its own name and ID, except that the default group
//! has no ID. Moodle writes a space for each underscore in a name.

use super::claim::{Claim, first_named};
use crate::class::item::Item;
use crate::class::submission::{Account, MOODLES_MARK, Site};
use crate::class::words::is_number;

pub fn claims(items: &[Item]) -> Vec<Option<Claim>> {
    items.iter().map(claim).collect()
}

fn claim(item: &Item) -> Option<Claim> {
    let (part, (student, rest)) = first_named(item, |name| name.split_once(MOODLES_MARK))?;
    let (name, id) =
        student.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((student, ""));
    let file = rest.split_once('_').map(|(_, file)| file).filter(|file| !file.is_empty());
    let is_a_file = part + 1 == item.path.len() && !item.is_folder();
    Some(Claim {
        account: Account { site: Site::Moodle, name: name.into(), id: id.into() },
        part,
        own_name: file.or(is_a_file.then_some(rest)).map(String::from),
        upload: None,
    })
}
