//! Canvas's names: `NAME_ID_UPLOAD_FILE`, with `LATE_` before the ID of a late one.
//!
//! Typed text has `text.html` or `link.html` in place of `UPLOAD_FILE`. An anonymous student has no name, and `anon_`
//! before an ID with letters. People name their own files in much the same way, so the class must be believable too.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::claim::{Claim, first_named};
use crate::class::item::Item;
use crate::class::names::stem;
use crate::class::submission::{Account, Site};
use crate::class::words::{Naming, is_number, words};

const ANONYMOUS: &str = "anon";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Belief {
    No,
    Perhaps,
    Yes,
}

pub fn claims(items: &[Item]) -> Vec<Option<Claim>> {
    let read = |item: &Item, skipped: usize| {
        let (part, claim) = first_named(item, |name| parse(name, skipped))?;
        Some(Claim { part, ..claim })
    };
    let first = Vec::from_iter(items.iter().map(|item| read(item, 0)));
    let second = Vec::from_iter(items.iter().map(|item| read(item, 1)));

    // A name may end in a small number, as `team_1` does. The second number is then the ID, and so is the same
    // for all of the group's files.
    let mut second_ids: BTreeMap<&Account, BTreeSet<Option<&str>>> = BTreeMap::new();
    for (first, second) in first.iter().zip(&second) {
        if let Some(first) = first {
            let id = second.as_ref().map(|second| second.account.id.as_str());
            second_ids.entry(&first.account).or_default().insert(id);
        }
    }
    let ends_in_a_number = |account: &Account| {
        let ids = &second_ids[account];
        let has_namesake =
            || second_ids.keys().any(|other| other.name == account.name && other.id != account.id);
        account.id.len() <= 2
            && ids.len() == 1
            && !ids.contains(&None)
            && (is_a_groups(&account.name) || has_namesake())
    };
    let numbered =
        BTreeSet::from_iter(second_ids.keys().copied().filter(|account| ends_in_a_number(account)));
    let chosen = first.iter().zip(&second).map(|(first, second)| match first {
        Some(claim) if numbered.contains(&claim.account) => second.clone(),
        _ => first.clone(),
    });
    chosen.collect()
}

/// Takes the first word that can be the ID, or the next one if one is `skipped`.
fn parse(name: &str, skipped: usize) -> Option<Claim> {
    let words = Vec::from_iter(name.split('_'));
    let is_typed = |word: &str| ["text.html", "link.html"].contains(&word);
    let is_id = |at: usize| is_number(words[at]) || words[at - 1] == ANONYMOUS;
    let has_file =
        |at: usize| is_typed(words[at + 1]) || is_number(words[at + 1]) && at + 2 < words.len();
    let at =
        (1..words.len().saturating_sub(1)).filter(|&at| is_id(at) && has_file(at)).nth(skipped)?;
    let name = words[..at].iter().copied().filter(|word| !word.eq_ignore_ascii_case("LATE"));
    let upload = words[at + 1].parse().ok();
    Some(Claim {
        account: Account {
            site: Site::Canvas,
            name: Vec::from_iter(name).join("_"),
            id: words[at].into(),
        },
        part: 0,
        own_name: Some(words[at + 1 + usize::from(upload.is_some())..].join("_")),
        upload,
    })
}

pub fn belief(items: &[Item], claims: &[Option<Claim>]) -> Belief {
    let mut files: BTreeMap<&Account, BTreeSet<(Option<u64>, &str)>> = BTreeMap::new();
    for (item, claim) in items.iter().zip(claims) {
        let Some(claim) = claim else { continue };
        let own = files.entry(&claim.account).or_default();
        own.extend(
            claim
                .own_name
                .as_deref()
                .filter(|_| item.is_work())
                .map(|name| (claim.upload, stem(name))),
        );
    }
    if !has_true_numbers(claims) || !has_true_names(&Vec::from_iter(files.keys().copied())) {
        return Belief::No;
    }
    // `boj_2573_20260001_kim.py` and its like would be one student, whose files are named after people.
    let merging = Vec::from_iter(files.iter().filter(|(_, files)| files.len() > 1));
    let things = merging.iter().filter(|(account, _)| is_a_things(&account.name)).count();
    let is_a_person = |(_, name): &(Option<u64>, &str)| Naming::of(name).may_be_a_person();
    let crowds = merging.iter().filter(|(_, files)| files.iter().all(is_a_person)).count();
    if 2 * things > files.len() {
        Belief::No
    } else if things > 0 || 2 * crowds > files.len() {
        Belief::Perhaps
    } else {
        Belief::Yes
    }
}

/// Canvas counts the uploads of all its users, so no two share a number, and those of one term are about as long.
fn has_true_numbers(claims: &[Option<Claim>]) -> bool {
    let mut owners = HashMap::new();
    for claim in claims.iter().flatten() {
        let Some(upload) = claim.upload else { continue };
        if *owners.entry(upload).or_insert(&claim.account) != &claim.account {
            return false;
        }
    }
    let lengths = || owners.keys().map(|upload| upload.to_string().len());
    lengths().max().unwrap_or(0) <= lengths().min().unwrap_or(0) + 2
}

/// An ID has one name, and not everybody has the same.
fn has_true_names(accounts: &[&Account]) -> bool {
    let ids = HashSet::<&str>::from_iter(accounts.iter().map(|account| account.id.as_str()));
    let named = Vec::from_iter(accounts.iter().filter(|account| account.name != ANONYMOUS));
    let names = HashSet::<&str>::from_iter(named.iter().map(|account| account.name.as_str()));
    let are_two_namesakes = named.len() == 2 && !is_a_things(&named[0].name);
    ids.len() == accounts.len()
        && (2 * names.len() > named.len() || named.is_empty() || are_two_namesakes)
}

fn is_a_groups(name: &str) -> bool {
    words(name).iter().any(|word| ["team", "group", "조", "팀"].contains(&word.as_str()))
}

fn is_a_things(name: &str) -> bool {
    Naming::of(name) == Naming::Thing && !is_a_groups(name)
}
