//! Blackboard's names: `ASSIGNMENT_USER_attempt_YYYY-MM-DD-hh-mm-ss_FILE`.
//!
//! Each attempt also has a receipt, which ends in `.txt` where the others have `_FILE`. It gives the student's
//! name. It also gives the first name of each file, and is the only link to a file that Blackboard has named anew.
//! The word `attempt` and the words of a receipt depend on the course's language, so none is relied on.

use std::collections::HashMap;

use super::claim::{Claim, first_named};
use crate::class::item::Item;
use crate::class::submission::{Account, Site};

const TIME: &str = "_0000-00-00-00-00-00";

struct Name<'a> {
    /// The assignment and the user. Either may have underscores.
    head: &'a str,
    time: u64,
    /// What follows the time.
    rest: &'a str,
}

pub fn claims(items: &[Item]) -> Vec<Option<Claim>> {
    let names = Vec::from_iter(items.iter().map(|item| first_named(item, parse)));
    let receipts = Vec::from_iter(items.iter().zip(&names).filter_map(|(item, name)| {
        let (_, name) = name.as_ref().filter(|(_, name)| name.rest == ".txt")?;
        Some((item, name, item.glance()))
    }));
    let signed =
        receipts.iter().filter_map(|(_, name, text)| Some((name.head, signer(name.head, text)?)));
    let signed = HashMap::<&str, Account>::from_iter(signed);
    let heads = Vec::from_iter(names.iter().flatten().map(|(_, name)| name.head));
    let assignment = shared_start(&heads);
    let claim = |part: usize, name: &Name, own_name: &str| {
        let user = &name.head[assignment.len()..];
        let unsigned = || Account { site: Site::Blackboard, name: user.into(), id: user.into() };
        let account = signed.get(name.head).cloned().unwrap_or_else(unsigned);
        Claim { account, part, own_name: Some(own_name.into()), upload: Some(name.time) }
    };

    // A receipt has two lines for each file: its first name, and then its name in the download.
    let mut listed = HashMap::new();
    for (receipt, name, text) in &receipts {
        let values = Vec::from_iter(text.lines().map(value));
        let part = receipt.path.len() - 1;
        for pair in values.windows(2) {
            let [Some(own_name), Some(given_name)] = *pair else { continue };
            let path = [&receipt.path[..part], &[given_name.to_owned()]].concat();
            // A student's comment is in the receipt too, and can pose as such lines. So a file that two claim is nobody's.
            listed.entry(path).or_insert_with(Vec::new).push(claim(part, name, own_name));
        }
    }
    let claim_of = |(item, name): (&Item, &Option<(usize, Name)>)| match name {
        Some((part, name)) => {
            Some(claim(*part, name, name.rest.strip_prefix('_').unwrap_or(name.rest)))
        }
        None => {
            let claims = listed.get(&item.path)?;
            let last = claims.last()?;
            claims.iter().all(|claim| claim.account == last.account).then(|| last.clone())
        }
    };
    items.iter().zip(&names).map(claim_of).collect()
}

fn parse(name: &str) -> Option<Name<'_>> {
    let fits = |(found, wanted): (&u8, u8)| {
        if wanted == b'0' { found.is_ascii_digit() } else { *found == wanted }
    };
    let at = name
        .as_bytes()
        .windows(TIME.len())
        .position(|bytes| bytes.iter().zip(TIME.bytes()).all(fits))?;
    let (head, word) = name[..at].rsplit_once('_')?;
    let time = name[at + 1..at + TIME.len()].replace('-', "").parse().ok()?;
    let rest = &name[at + TIME.len()..];
    let is_whole = head.contains('_') && word.chars().all(char::is_alphabetic);
    (is_whole && (rest == ".txt" || rest.starts_with('_'))).then_some(Name { head, time, rest })
}

/// The account in a receipt's first line, such as `Name: Student A (s1001)`.
fn signer(head: &str, receipt: &str) -> Option<Account> {
    let name = value(receipt.lines().next()?)?;
    let (_, user) = name.strip_suffix(')')?.rsplit_once('(')?;
    let is_theirs = head.ends_with(&format!("_{user}"));
    is_theirs.then(|| Account { site: Site::Blackboard, name: name.into(), id: user.into() })
}

fn value(line: &str) -> Option<&str> {
    line.split_once(": ").map(|(_, value)| value.trim())
}

/// The longest start that all of them have, up to an underscore.
fn shared_start<'a>(heads: &[&'a str]) -> &'a str {
    let Some(first) = heads.first() else { return "" };
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.find(|start| heads.iter().all(|head| head.starts_with(start))).unwrap_or_default()
}
