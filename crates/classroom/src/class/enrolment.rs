//! Gives each submission the names under which its mark is written, from the roster if there is one.

use std::collections::{HashMap, HashSet};

use meltgrid_grid::printable;
use meltgrid_report::style::counted;

use super::names::free_name;
use super::submission::Submission;
use crate::event::{Event, Listener, some_of};
use crate::roster::{Match, Roster};

/// Someone who has a row of the marks.
#[derive(Clone)]
pub struct Member {
    /// No two of a class have the same.
    pub name: String,
    /// Empty if neither a site nor the roster gives one.
    pub id: String,
    /// Their place among the roster's people.
    pub person: Option<usize>,
}

pub struct Enrolled {
    pub members: Vec<Member>,
    /// It has no items for someone who handed in nothing.
    pub submission: Submission,
}

/// With a roster, its people come first and in its order.
pub fn enrol(
    submissions: Vec<Submission>,
    roster: Option<&Roster>,
    listener: Listener,
) -> Vec<Enrolled> {
    let mut class = match roster {
        Some(roster) => by_roster(submissions, roster, listener),
        None => submissions.into_iter().map(by_own_name).collect(),
    };
    tell_namesakes_apart(&mut class);
    class
}

fn by_own_name(submission: Submission) -> Enrolled {
    let id = submission.account.as_ref().map_or(String::new(), |account| account.id.clone());
    Enrolled {
        members: vec![Member { name: submission.name.clone(), id, person: None }],
        submission,
    }
}

fn by_roster(submissions: Vec<Submission>, roster: &Roster, listener: Listener) -> Vec<Enrolled> {
    let matches =
        Vec::from_iter(submissions.iter().map(|it| roster.find(&it.name, it.account.as_ref())));
    let mut rivals = vec![0; roster.people.len()];
    matches.iter().flat_map(Match::people).for_each(|&person| rivals[person] += 1);
    let member = |person: usize| {
        let own = &roster.people[person];
        Member { name: own.name.clone(), id: own.id.clone(), person: Some(person) }
    };

    let mut matched: HashMap<usize, Enrolled> = HashMap::new();
    let mut strangers = Vec::new();
    for (submission, found) in submissions.into_iter().zip(&matches) {
        // An ID shows that two submissions are one person's. A name does not.
        let is_contested = !matches!(found, Match::Id(_))
            && found.people().iter().any(|&person| rivals[person] > 1);
        match found.people() {
            people @ [first, ..] if !is_contested => match matched.get_mut(first) {
                Some(earlier) => earlier.submission.join(submission),
                None => {
                    let members = people.iter().map(|&person| member(person)).collect();
                    matched.insert(*first, Enrolled { members, submission });
                }
            },
            _ => {
                let why = match found {
                    Match::Nobody => "matches nobody on the roster",
                    Match::Several => "matches several people on the roster",
                    _ => "matches someone on the roster whom other work matches too",
                };
                listener(Event::Warning(printable(&format!(
                    "the work of `{}` {why}; it has a row of its own, and its mark is not uploaded",
                    submission.name
                ))));
                strangers.push(by_own_name(submission));
            }
        }
    }

    let present = HashSet::<usize>::from_iter(
        matched.values().flat_map(|it| &it.members).filter_map(|it| it.person),
    );
    let absent =
        Vec::from_iter((0..roster.people.len()).filter(|person| !present.contains(person)));
    if !absent.is_empty() {
        let names = some_of(absent.iter().map(|&person| &roster.people[person].name));
        let students = counted(absent.len(), "student");
        listener(Event::Note(printable(&format!(
            "found no work of {students} on the roster: {names}"
        ))));
    }
    for person in absent {
        matched.insert(
            person,
            Enrolled { members: vec![member(person)], submission: Submission::default() },
        );
    }
    (0..roster.people.len()).filter_map(|person| matched.remove(&person)).chain(strangers).collect()
}

/// Namesakes get their ID or their section, and if that is not enough, a number.
fn tell_namesakes_apart(class: &mut [Enrolled]) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for member in class.iter().flat_map(|student| &student.members) {
        *uses.entry(member.name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for Enrolled { members, submission } in class {
        for Member { name, id, .. } in members {
            let tag = if id.is_empty() { &submission.section } else { id };
            if (uses[name] > 1 || name.is_empty()) && !tag.is_empty() {
                *name = format!("{name} ({tag})").trim_start().into();
            }
            *name = free_name(name, |name| taken.insert(name.clone()));
        }
    }
}
