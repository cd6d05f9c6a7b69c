//! Decides, for one level of plain folders, which of them hold students and which are students.
//!
//! People have names of their own, which occur once, and each has a program. The parts and the attempts of one
//! person's work are named after things, recur from folder to folder, or cannot run alone.

use std::collections::{BTreeSet, HashMap};

use meltgrid_runner::Looks;

use super::tree::Node;
use crate::class::item::is_litter;
use crate::class::words::{Naming, is_a_sections, is_a_students_number, is_nameless, words};
use crate::roster::Roster;

/// If folders hold this many folders with personal names, on average, they are sections whatever they are called.
const SURELY_A_SECTION: usize = 5;

pub struct Level<'a> {
    pub nodes: &'a [&'a Node<'a>],
    /// Whether these are the paths that the teacher gave.
    pub are_given: bool,
    /// Whether students have been found elsewhere.
    pub has_others: bool,
    /// Whether each program gets a row, whoever's it is.
    pub is_by_program: bool,
    pub roster: Option<&'a Roster>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    OnePerson,
    /// It is named like a section, and has one member with a personal name. It may be a group's folder too.
    OneOfASection,
    /// So many members could be people.
    Perhaps {
        people: usize,
        are_boxes: bool,
    },
    People,
}

/// Of a folder's members that can run alone: how many there are, and how many of them seem to be people.
struct Count {
    all: usize,
    people: usize,
    /// Those with a student's number, or on the roster.
    known: usize,
    boxes: usize,
}

impl Level<'_> {
    /// For each node, whether it holds students; `None` if we cannot tell.
    pub fn sections(&self) -> Option<Vec<bool>> {
        let is_alone =
            self.nodes.iter().filter(|node| node.has_work).count() <= 1 && !self.has_others;
        let recurring = self.recurring();
        let holds = Vec::from_iter(self.nodes.iter().map(|node| match node {
            _ if !node.is_folder => Holds::OnePerson,
            _ if is_alone && (node.has_work || self.are_given) => self.holds_alone(node),
            _ => self.holds(node, &recurring),
        }));
        let has_sections = holds.contains(&Holds::People) || self.are_given && self.has_others;
        let is_sure = |holds: &Holds| {
            *holds == Holds::People || *holds == Holds::OneOfASection && has_sections
        };
        let here = Vec::from_iter(holds.iter().map(is_sure));
        let below = Vec::from_iter(holds.iter().map(|&holds| holds != Holds::OnePerson));

        // A few odd folders among many plain ones are students who handed in much.
        let mut rivals = 0;
        let mut doubtful = 0;
        let mut are_codes = true;
        let mut people_in_boxes = 0;
        for (node, holds) in self.nodes.iter().zip(&holds) {
            if let Holds::Perhaps { people, are_boxes } = *holds {
                doubtful += 1;
                are_codes &= node.naming() == Naming::Code && node.title().len() <= 2;
                people_in_boxes += if are_boxes { people } else { 0 };
            } else if *holds == Holds::OnePerson && node.has_work && node.naming() != Naming::Thing
            {
                rivals += 1;
            }
        }
        if doubtful <= rivals {
            Some(here)
        } else if are_codes || people_in_boxes >= SURELY_A_SECTION * doubtful {
            Some(below)
        } else if self.is_by_program && people_in_boxes == 0 {
            Some(here)
        } else {
            None
        }
    }

    /// All work lies in this folder, so it is the class unless it is plainly one person's.
    fn holds_alone(&self, node: &Node) -> Holds {
        let count = self.count(node, &BTreeSet::new(), true);
        let is_an_anchor = |member: &Node| {
            if member.is_folder { member.name == "src" } else { is_nameless(&member.name) }
        };
        let is_one_person = if count.people == 0 && node.members().any(is_an_anchor) {
            true
        } else if self.are_given || !node.naming().may_be_a_person() {
            false
        } else {
            !(count.people > 0 && has_idle_company(node))
                && count.people < 2
                && count.boxes < 2
                && self.holds(node, &BTreeSet::new()) == Holds::OnePerson
        };
        if is_one_person { Holds::OnePerson } else { Holds::People }
    }

    fn holds(&self, node: &Node, recurring: &BTreeSet<&str>) -> Holds {
        if self.is_on_the_roster(node) {
            return Holds::OnePerson;
        }
        let is_a_section = is_a_sections(node.title());
        let is_a_code = node.naming() == Naming::Code;
        if let [only] = Vec::from_iter(node.members())[..]
            && only.is_folder
        {
            match self.holds(only, recurring) {
                Holds::OnePerson | Holds::OneOfASection => {}
                inner if is_a_section => return inner,
                // A student's folder may hold one named for the assignment, and that is no section.
                _ => return self.holds_if_personal(&self.count(only, recurring, false)),
            }
        }
        if is_a_section {
            match self.count(node, &BTreeSet::new(), true) {
                count if count.is_a_crowd(2) => return Holds::People,
                count if count.is_a_crowd(1) => return Holds::OneOfASection,
                _ => {}
            }
        }
        let count = self.count(node, recurring, is_a_code && node.members().all(Node::is_a_box));
        if is_a_code && count.is_a_crowd(2) && count.known < 2 {
            count.perhaps()
        } else {
            self.holds_if_personal(&count)
        }
    }

    fn holds_if_personal(&self, count: &Count) -> Holds {
        if count.known >= 2 && 2 * count.known > count.all {
            Holds::People
        } else if !count.is_a_crowd(2) {
            Holds::OnePerson
        } else if self.are_given && count.are_boxes() {
            Holds::People
        } else {
            count.perhaps()
        }
    }

    /// `takes_codes` says that a member called `7` or `b` may be a person.
    fn count(&self, node: &Node, recurring: &BTreeSet<&str>, takes_codes: bool) -> Count {
        let mut titles = BTreeSet::new();
        let is_a_part =
            |member: &Node| !member.is_folder && member.items[0].looks() == Some(Looks::LikeAPart);
        let members = Vec::from_iter(
            node.members().filter(|member| !is_a_part(member) && titles.insert(member.title())),
        );
        let boxes = members.iter().filter(|member| member.is_a_box()).count();
        let mut count = Count { all: members.len(), people: 0, known: 0, boxes };

        // Two sections may each have a Kim, but do not share most of their names.
        let mostly_recur = 2 * titles.intersection(recurring).count() > titles.len();
        let numbered = members.iter().filter(|member| member.naming() == Naming::Numbered).count();
        let share_one_number = numbered > 1 && numbers_in(&titles) == 1;
        if mostly_recur || share_one_number {
            return count;
        }
        // `kim/kim_second.py` is Kim's.
        let repeats_its_folder = |member: &&Node| {
            node.naming().may_be_a_person() && member.title().contains(node.title())
        };
        for member in members.into_iter().filter(|member| !repeats_its_folder(member)) {
            let naming = member.naming();
            let is_known = naming == Naming::Numbered || self.is_on_the_roster(member);
            count.known += usize::from(is_known);
            count.people += usize::from(
                is_known || naming == Naming::Personal || takes_codes && naming == Naming::Code,
            );
        }
        count
    }

    /// The names that are in more than one of the level's folders.
    fn recurring(&self) -> BTreeSet<&str> {
        let mut uses: HashMap<&str, usize> = HashMap::new();
        for node in self.nodes {
            for title in BTreeSet::from_iter(node.members().map(Node::title)) {
                *uses.entry(title).or_default() += 1;
            }
        }
        uses.into_iter().filter(|&(_, uses)| uses > 1).map(|(title, _)| title).collect()
    }

    fn is_on_the_roster(&self, node: &Node) -> bool {
        self.roster.is_some_and(|roster| roster.knows(node.title()))
    }
}

impl Count {
    fn is_a_crowd(&self, fewest: usize) -> bool {
        self.people >= fewest && 2 * self.people > self.all
    }

    fn are_boxes(&self) -> bool {
        2 * self.boxes > self.all
    }

    fn perhaps(&self) -> Holds {
        Holds::Perhaps { people: self.people, are_boxes: self.are_boxes() }
    }
}

/// Whether its work lies beside a personal file or folder of the same sort with no work, such as a classmate's essay.
fn has_idle_company(node: &Node) -> bool {
    let is_a_classmates = |other: &Node| {
        let is_its_like =
            |member: &Node| member.is_folder == other.is_folder && member.title() != other.title();
        !other.has_work
            && !is_litter(&other.name)
            && other.naming().may_be_a_person()
            && node.members().all(is_its_like)
    };
    node.children.iter().any(is_a_classmates)
}

/// How many different sets of students' numbers the names hold.
fn numbers_in(titles: &BTreeSet<&str>) -> usize {
    let numbers = |title: &&str| {
        Vec::from_iter(words(title).into_iter().filter(|word| is_a_students_number(word)))
    };
    BTreeSet::from_iter(titles.iter().map(numbers).filter(|numbers| !numbers.is_empty())).len()
}
