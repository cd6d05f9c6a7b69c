//! Finds the person on a roster whose work something is. Where that is in doubt, it finds nobody.

use std::collections::BTreeSet;

use super::people::{Roster, id_key};
use crate::class::{Account, Naming, Site, is_a_students_number, words};

/// A shorter ID counts only if it is a file's whole name, since it could be a problem's number or a year.
const SHORTEST_ID_WITHIN: usize = 5;
/// No name or ID has more words than this.
const MOST_WORDS: usize = 8;

pub enum Match {
    Id(usize),
    Name(usize),
    /// The members of one of Moodle's groups.
    Group(Vec<usize>),
    Several,
    Nobody,
}

impl Match {
    pub fn people(&self) -> &[usize] {
        match self {
            Self::Id(person) | Self::Name(person) => std::slice::from_ref(person),
            Self::Group(members) => members,
            Self::Several | Self::Nobody => &[],
        }
    }
}

impl Roster {
    /// `name` is that of a submission's file or folder, or the one that its site gives it.
    pub fn find(&self, name: &str, account: Option<&Account>) -> Match {
        let (id, name) = match account {
            Some(account) if Some(account.site) == self.site => return self.by_account(account),
            Some(Account { site: Site::Blackboard, id, .. }) => {
                (id.as_str(), name.strip_suffix(&format!("({id})")).unwrap_or(name))
            }
            _ => (name, name),
        };
        match self.with_id(id) {
            Match::Nobody => self.with_name(name),
            found => found,
        }
    }

    /// Whether the name of a file or a folder is that of somebody on the roster.
    pub fn knows(&self, name: &str) -> bool {
        !matches!(self.find(name, None), Match::Nobody)
    }

    fn by_account(&self, account: &Account) -> Match {
        let people = 0..self.people.len();
        let own = people.clone().find(|&person| self.people[person].id == account.id);
        let has_its_name = |person: &usize| {
            self.by_name.get(&words(&account.name).concat()).is_some_and(|all| all.contains(person))
        };
        if account.site == Site::Moodle && !own.as_ref().is_some_and(has_its_name) {
            // A group's ID is no participant's, even if the numbers are equal. Its name stands in its members' rows.
            let group = words(&account.name);
            let is_a_member = |&person: &usize| {
                self.table.rows[self.people[person].row][2..]
                    .iter()
                    .any(|cell| words(cell) == group)
            };
            let members =
                Vec::from_iter(people.filter(|person| !group.is_empty() && is_a_member(person)));
            if !members.is_empty() {
                return Match::Group(members);
            } else if self.table.rows[0]
                .iter()
                .any(|heading| ["Group", "그룹"].contains(&heading.trim()))
            {
                return Match::Nobody;
            }
        }
        own.map_or(Match::Nobody, Match::Id)
    }

    fn with_id(&self, name: &str) -> Match {
        let words = words(name);
        let keys = runs(words.len()).map(|run| (run.len(), id_key(&words[run].concat())));
        let keys = keys.filter(|(length, key)| {
            !key.is_empty() && (*length == words.len() || key.len() >= SHORTEST_ID_WITHIN)
        });
        // What many share, such as a department, is nobody's ID.
        let people =
            keys.filter_map(|(_, key)| self.by_id.get(&key)).filter(|people| people.len() == 1);
        the_only(people.flatten().copied().collect(), Match::Id)
    }

    /// Besides the name it may hold only words such as `hw3`, or `Mary Ann Lee` would be Ann Lee.
    fn with_name(&self, name: &str) -> Match {
        let words = words(name);
        let is_plain = |word: &String| Naming::of(word) != Naming::Personal;
        let has_a_number = words.iter().any(|word| is_a_students_number(word));
        let runs = runs(words.len())
            .filter(|run| words[..run.start].iter().chain(&words[run.end..]).all(is_plain));
        let mut people = BTreeSet::from_iter(
            runs.filter_map(|run| self.by_name.get(&words[run].concat())).flatten().copied(),
        );
        // A number that is not theirs shows a namesake, or a slip that the teacher should see.
        people.retain(|&person| !(has_a_number && self.people[person].has_a_number));
        the_only(people, Match::Name)
    }
}

/// Every stretch of so many words that could be a name.
fn runs(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    (0..count).flat_map(move |start| {
        (start + 1..=count.min(start + MOST_WORDS)).map(move |end| start..end)
    })
}

fn the_only(people: BTreeSet<usize>, by: fn(usize) -> Match) -> Match {
    match Vec::from_iter(people)[..] {
        [] => Match::Nobody,
        [person] => by(person),
        _ => Match::Several,
    }
}
