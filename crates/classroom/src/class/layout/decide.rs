//! Chooses a reading for each download, and joins them into one class.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::canvas::Belief;
use super::plain::Plain;
use super::reading::{Layout, Reading, undecided};
use super::sites;
use crate::class::archive::Archive;
use crate::class::download::{Download, Kind};
use crate::class::item::Item;
use crate::class::names::stem;
use crate::class::submission::Submission;
use crate::class::words::{Naming, is_a_sections};
use crate::roster::Roster;

/// The largest zip of a section within a download.
const LARGEST_SECTION: u64 = 2 << 30;

/// What the teacher has said about the class.
#[derive(Clone, Copy, Default)]
pub struct Wish<'a> {
    pub layout: Option<Layout>,
    /// Whether a plain folder gives one row for each student, and not for each program.
    pub by_student: bool,
    pub roster: Option<&'a Roster>,
}

pub fn read(mut downloads: Vec<Download>, wish: Wish) -> Result<Reading> {
    let depth = if let Some(Layout::Depth(depth)) = wish.layout { Some(depth) } else { None };
    let plain =
        Plain { depth, by_student: wish.by_student, roster: wish.roster, has_others: false };
    let mut class = Reading::default();
    let mut unnamed = Vec::new();
    for download in &mut downloads {
        match by_a_site(download, wish.layout, plain)? {
            Some(reading) => {
                class.submissions.extend(reading.submissions);
                class.unused.extend(reading.unused);
            }
            None => unnamed.push(&*download),
        }
    }
    if let Some(Layout::Site(site)) = wish.layout {
        ensure!(!class.submissions.is_empty(), "no file is named as {site:?} names them");
    }
    class.submissions = joined(class.submissions);
    let rest = Plain { has_others: !class.submissions.is_empty(), ..plain }.read(&unnamed)?;
    class.submissions.extend(rest.submissions);
    class.unused.extend(rest.unused);
    Ok(class)
}

fn by_a_site(
    download: &mut Download,
    layout: Option<Layout>,
    plain: Plain,
) -> Result<Option<Reading>> {
    open_sections(download);
    if matches!(layout, Some(Layout::Plain | Layout::Depth(_))) {
        return Ok(None);
    }
    if let Some(Layout::Site(site)) = layout {
        let reading = sites::read(site, &download.items).reading;
        return Ok(Some(reading).filter(|reading| !reading.submissions.is_empty()));
    }
    let Some(best) = sites::best(&download.items) else { return Ok(None) };
    if best.fit == Belief::Perhaps {
        let other = plain.read(&[download])?;
        return Err(undecided([(Layout::Site(best.site), &best.reading), (Layout::Plain, &other)]));
    }
    Ok(Some(best.reading))
}

/// A zip that is a site's download itself, or is named like a section, is read as a folder. Any other is somebody's
/// work.
fn open_sections(download: &mut Download) {
    let is_a_sites =
        |items: &[Item]| sites::best(items).is_some_and(|best| best.fit == Belief::Yes);
    if download.kind == Kind::Files || is_a_sites(&download.items) {
        return;
    }
    let section = |zip: &Item| {
        let archive = zip.open(LARGEST_SECTION).and_then(Archive::of_class).ok()?;
        let inner = Item::all_in(&archive, &zip.label).ok()?;
        let best = sites::best(&inner).filter(|best| best.fit == Belief::Yes);
        let is_a_section = best.is_some_and(|best| best.reading.submissions.len() > 1)
            || zip
                .path
                .iter()
                .all(|part| is_a_sections(part) && Naming::of(stem(part)) == Naming::Thing);
        let within = |item: Item| Item { path: [&zip.path[..], &item.path].concat(), ..item };
        is_a_section.then(|| Vec::from_iter(inner.into_iter().map(within)))
    };
    let opened = |item: Item| {
        let inner = if item.is_any(&["zip"]) { section(&item) } else { None };
        inner.unwrap_or_else(|| vec![item])
    };
    download.items = std::mem::take(&mut download.items).into_iter().flat_map(opened).collect();
}

/// A student who is in several downloads is one student.
fn joined(submissions: Vec<Submission>) -> Vec<Submission> {
    let mut students = BTreeMap::new();
    for submission in submissions {
        match students.get_mut(&submission.account) {
            Some(earlier) => Submission::join(earlier, submission),
            None => _ = students.insert(submission.account.clone(), submission),
        }
    }
    students.into_values().collect()
}
