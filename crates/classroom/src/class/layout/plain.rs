//! Reads plain folders and files: it goes down, level by level, until it comes to the students.

use std::collections::HashMap;

use anyhow::Result;
use meltgrid_runner::is_header;

use super::levels::Level;
use super::reading::{Layout, Reading, Unused, undecided};
use super::seat::{Seat, one_level_down};
use super::tree::{DEEPEST, Node};
use crate::class::download::{Download, Kind};
use crate::class::item::is_litter;
use crate::class::submission::Submission;
use crate::class::words::{Naming, is_a_sections, is_nameless};
use crate::roster::Roster;

#[derive(Clone, Copy)]
pub struct Plain<'a> {
    /// How far down the students are, if the teacher has said so.
    pub depth: Option<usize>,
    pub by_student: bool,
    pub roster: Option<&'a Roster>,
    /// Whether a site has named other students.
    pub has_others: bool,
}

impl Plain<'_> {
    pub fn read(self, downloads: &[&Download]) -> Result<Reading> {
        let mut roots = Vec::new();
        for Download { name, kind, items } in downloads {
            if *kind == Kind::Files {
                roots.extend(
                    items.iter().map(|item| (Node::grow(item.name(), 1, vec![item]), *kind)),
                );
            } else {
                roots.push((Node::grow(name, 0, items.iter().collect()), *kind));
            }
        }
        let seats = roots.iter().map(|(node, kind)| Seat {
            node,
            parent: None,
            kind: *kind,
            is_settled: false,
            is_above_students: false,
        });
        let seats = Vec::from_iter(seats);
        self.go_down(seats.clone()).map_err(|depth| {
            let at = |depth| {
                (
                    Layout::Depth(depth),
                    Self { depth: Some(depth), ..self }.go_down(seats.clone()).unwrap_or_default(),
                )
            };
            let here = at(depth);
            // The people may lie within a chain of single folders.
            let mut deeper = (depth + 1..DEEPEST).map(at);
            let below = deeper.find(|(_, it)| it.submissions.len() > here.1.submissions.len());
            let below = below.unwrap_or_else(|| at(depth + 1));
            undecided([(here.0, &here.1), (below.0, &below.1)])
        })
    }

    /// The error is the depth of a level that may hold either the students or their sections.
    fn go_down(self, mut seats: Vec<Seat>) -> Result<Reading, usize> {
        for depth in 0..self.depth.unwrap_or(DEEPEST).min(DEEPEST) {
            let open = Vec::from_iter(seats.iter().filter(|seat| !seat.is_settled));
            let nodes = Vec::from_iter(open.iter().map(|seat| seat.node));
            let level = Level {
                nodes: &nodes,
                are_given: depth == 0,
                has_others: self.has_others || seats.iter().any(Seat::is_settled_work),
                is_by_program: open.iter().all(|seat| self.is_by_program(seat)),
                roster: self.roster,
            };
            let opened = match self.depth {
                Some(_) => nodes.iter().map(|node| may_be_opened(node)).collect(),
                None => level.sections().ok_or(depth)?,
            };
            seats = one_level_down(&seats, &opened);
        }
        Ok(self.reading(&seats))
    }

    /// Files and folders of one name, side by side, are one student's.
    fn reading(self, seats: &[Seat]) -> Reading {
        let mut reading = Reading::default();
        let mut places = HashMap::new();
        let company = Company::of(seats);
        let (students, others): (Vec<&Seat>, Vec<&Seat>) =
            seats.iter().partition(|seat| self.is_a_student(seat, &company));
        for seat in students {
            let place = *places.entry(seat.key()).or_insert(reading.submissions.len());
            if place == reading.submissions.len() {
                reading.submissions.push(Submission {
                    name: seat.name(),
                    section: seat.section(),
                    is_loose: true,
                    is_by_program: self.is_by_program(seat),
                    is_given: seat.kind == Kind::Files,
                    ..Submission::default()
                });
            }
            seat.add_to(&mut reading.submissions[place]);
        }
        for seat @ Seat { node, .. } in others {
            match places.get(&seat.key()) {
                Some(&place) if !is_litter(&node.name) => {
                    seat.add_to(&mut reading.submissions[place])
                }
                _ if node.items.is_empty() || is_litter(&node.name) && !node.has_work => {}
                _ => reading.unused.push(Unused::of(&node.items, node.depth)),
            }
        }
        reading
    }

    fn is_a_student(self, seat: &Seat, company: &Company) -> bool {
        let node = seat.node;
        let naming = node.naming();
        let is_given = seat.parent.is_none();
        if is_litter(&node.name) {
            return is_given;
        }
        let is_on_the_roster = self.roster.is_some_and(|roster| roster.knows(node.title()));
        if is_given || is_on_the_roster || node.has_work && self.is_by_program(seat) {
            return true;
        }
        let is_among_files = company.loose >= company.boxes;
        match (node.has_work, node.is_a_box()) {
            // Beside the sections, `late/` is somebody's and `solution/` is the teacher's.
            (true, true) => {
                naming != Naming::Thing || is_a_sections(node.title()) || !seat.is_above_students
            }
            (true, false) if seat.is_above_students => {
                naming == Naming::Numbered || naming == Naming::Personal && company.loose > 1
            }
            (true, false) => naming != Naming::Thing || is_among_files,
            (false, true) => {
                naming != Naming::Thing && !seat.is_above_students && !holds_only_data(node)
            }
            (false, false) => {
                let is_a_paper = !node.items[0].is_data() && !is_header(node.name.as_ref());
                let is_like_the_others = is_among_files || naming == Naming::Numbered;
                is_a_paper
                    && is_like_the_others
                    && naming.may_be_a_person()
                    && !seat.is_above_students
                    && !self.is_by_program(seat)
            }
        }
    }

    fn is_by_program(self, seat: &Seat) -> bool {
        !self.by_student && seat.kind != Kind::Zip
    }
}

/// How many of the seats with work are single files that may be someone's, and how many are folders.
struct Company {
    loose: usize,
    boxes: usize,
}

impl Company {
    fn of(seats: &[Seat]) -> Self {
        let working = || seats.iter().map(|seat| seat.node).filter(|node| node.has_work);
        let boxes = working().filter(|node| node.is_folder).count();
        let loose =
            working().filter(|node| !node.is_folder && node.naming() != Naming::Thing).count();
        Self { loose, boxes }
    }
}

/// Even on the teacher's word, a folder that holds nothing but a `main.c` is one student.
fn may_be_opened(node: &Node) -> bool {
    node.is_folder && node.members().any(|member| member.is_folder || !is_nameless(&member.name))
}

fn holds_only_data(node: &Node) -> bool {
    let files = Vec::from_iter(node.items.iter().filter(|item| !item.is_folder()));
    files.iter().any(|file| file.is_any(&["in"])) && files.iter().all(|file| file.is_data())
}
