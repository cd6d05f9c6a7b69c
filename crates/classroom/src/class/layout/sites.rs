//! Reads a download by a course site's names, and says how well they fit.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::canvas::{self, Belief};
use super::claim::Claim;
use super::reading::{Reading, Unused};
use super::{blackboard, moodle};
use crate::class::item::{Item, is_litter};
use crate::class::names::stem;
use crate::class::submission::{Account, Site, Submission};
use crate::class::words::Naming;

/// A teacher may add this many programs to any download, or one for each four students to a larger one.
const MOST_STRAYS: usize = 2;

pub struct SiteReading {
    pub site: Site,
    pub reading: Reading,
    pub fit: Belief,
}

/// The reading of the first site whose names may fit.
pub fn best(items: &[Item]) -> Option<SiteReading> {
    let sites = [Site::Moodle, Site::Blackboard, Site::Canvas];
    sites.into_iter().map(|site| read(site, items)).find(|reading| reading.fit != Belief::No)
}

pub fn read(site: Site, items: &[Item]) -> SiteReading {
    let claims = match site {
        Site::Moodle => moodle::claims(items),
        Site::Blackboard => blackboard::claims(items),
        Site::Canvas => canvas::claims(items),
    };
    let mut students: BTreeMap<&Account, Vec<(&Item, &Claim)>> = BTreeMap::new();
    for (item, claim) in items.iter().zip(&claims) {
        if let Some(claim) = claim {
            students.entry(&claim.account).or_default().push((item, claim));
        }
    }
    if students.is_empty() {
        return SiteReading { site, reading: Reading::default(), fit: Belief::No };
    }
    let strays = strays(items, &claims);
    let is_somebodys = |(path, items): &(&&[String], &Vec<&Item>)| {
        let name = &path[path.len() - 1];
        !is_litter(name)
            && Naming::of(stem(name)) != Naming::Thing
            && items.iter().any(|item| item.is_work())
    };
    let unexplained = strays.iter().filter(is_somebodys).count();
    let fits = unexplained <= MOST_STRAYS.max(students.len() / 4).min(students.len());
    // Unless the site's names join some entries, a plain reading has the same students, and the others too.
    let joins_entries = students.values().any(|own| {
        let entries = own.iter().map(|(item, claim)| &item.path[..=claim.part]);
        BTreeSet::from_iter(entries).len() > 1
    });
    let belief = if site == Site::Canvas { canvas::belief(items, &claims) } else { Belief::Yes };
    let fit = match belief {
        _ if fits => belief,
        Belief::Yes if joins_entries || site != Site::Canvas => Belief::Perhaps,
        _ => Belief::No,
    };

    let is_told = |(path, items): &(&&[String], &Vec<&Item>)| {
        !is_litter(&path[path.len() - 1]) || items.iter().any(|item| item.is_work())
    };
    let unused = strays.iter().filter(is_told).map(|(path, items)| Unused::of(items, path.len()));
    let submissions = students.into_iter().map(|(account, own)| submission(account, own));
    SiteReading {
        site,
        reading: Reading { submissions: submissions.collect(), unused: unused.collect() },
        fit,
    }
}

/// The items that the site has not named, by the highest file or folder that holds nothing which it has.
fn strays<'a>(
    items: &'a [Item],
    claims: &[Option<Claim>],
) -> BTreeMap<&'a [String], Vec<&'a Item>> {
    let mut above_students = HashSet::new();
    for (item, claim) in items.iter().zip(claims) {
        let depth = claim.as_ref().map_or(0, |claim| claim.part);
        above_students.extend((1..=depth).map(|depth| &item.path[..depth]));
    }
    let mut strays: BTreeMap<&[String], Vec<&Item>> = BTreeMap::new();
    for (item, _) in items.iter().zip(claims).filter(|(_, claim)| claim.is_none()) {
        let mut starts = (1..=item.path.len()).map(|depth| &item.path[..depth]);
        if let Some(start) = starts.find(|start| !above_students.contains(start)) {
            strays.entry(start).or_default().push(item);
        }
    }
    strays
}

fn submission(account: &Account, own: Vec<(&Item, &Claim)>) -> Submission {
    let below_student = |(item, claim): (&Item, &Claim)| {
        let mut item = item.clone();
        item.path.splice(..=claim.part, claim.own_name.clone());
        item.time = claim.upload.unwrap_or(item.time);
        item
    };
    let mut items = Vec::from_iter(own.into_iter().map(below_student));
    let mut superseded = Vec::new();
    // Only Blackboard's download can hold several attempts. The last one that has a program counts.
    let last = items.iter().filter(|item| item.is_work()).map(|item| item.time).max();
    if account.site == Site::Blackboard {
        let earlier = items.extract_if(.., |item| Some(item.time) < last);
        superseded.extend(earlier.filter(Item::is_work).map(|item| item.label));
    }
    Submission {
        name: account.name.clone(),
        account: Some(account.clone()),
        items,
        superseded,
        ..Submission::default()
    }
}
