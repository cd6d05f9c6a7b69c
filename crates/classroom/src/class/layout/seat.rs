//! A file or a folder that may be a student's, on the way down through plain folders.

use std::path::{Path, PathBuf};

use super::tree::Node;
use crate::class::download::{Kind, name_of};
use crate::class::item::{Item, is_litter};
use crate::class::submission::Submission;
use crate::class::words::{Naming, is_nameless};

#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub node: &'a Node<'a>,
    /// `None` for a path that the teacher gave.
    pub parent: Option<&'a Node<'a>>,
    pub kind: Kind,
    /// Whether it is known to hold no students.
    pub is_settled: bool,
    /// Whether something beside it holds students.
    pub is_above_students: bool,
}

impl Seat<'_> {
    pub fn is_settled_work(&self) -> bool {
        self.is_settled && self.node.has_work && !is_litter(&self.node.name)
    }

    /// Where it lies, and what it is called.
    pub fn key(&self) -> (PathBuf, String) {
        let first = self.node.items.first();
        let label = Path::new(first.map_or("", |item| item.label_at(self.node.depth)));
        (label.parent().unwrap_or(label).into(), self.name())
    }

    pub fn section(&self) -> String {
        match (self.parent, self.node.items.first().and_then(|item| item.on_disk())) {
            (Some(parent), _) => parent.name.clone(),
            (None, Some(file)) if self.kind == Kind::Files => name_of(&file.with_file_name(".")),
            (None, _) => String::new(),
        }
    }

    /// A file such as `main.c` that is alone in its folder is named after that. The folders in
    /// `WEEK-submissions` are named without their `WEEK-`.
    pub fn name(&self) -> String {
        let section = self.section();
        let title = self.node.title();
        let is_unnamed = match self.parent {
            Some(parent) => {
                self.node.naming() == Naming::Thing
                    && parent.members().nth(1).is_none()
                    && Naming::of(&section) != Naming::Thing
            }
            None => self.kind == Kind::Files && is_nameless(&self.node.name),
        };
        if is_unnamed && self.node.has_work {
            return section;
        }
        let start = section.strip_suffix("submissions").filter(|start| start.ends_with('-'));
        title.strip_prefix(start.unwrap_or_default()).unwrap_or(title).into()
    }

    pub fn add_to(&self, submission: &mut Submission) {
        let depth = self.node.depth - usize::from(!self.node.is_folder);
        let below = |&item: &&Item| Item { path: item.path[depth..].into(), ..item.clone() };
        submission.items.extend(self.node.items.iter().map(below));
        submission.is_loose &= !self.node.is_folder;
    }
}

/// `opened` says, for each seat that is not settled, whether its children take its place.
pub fn one_level_down<'a>(seats: &[Seat<'a>], opened: &[bool]) -> Vec<Seat<'a>> {
    let open = seats.iter().filter(|seat| !seat.is_settled);
    let parents =
        open.zip(opened).filter(|(_, opened)| **opened).filter_map(|(seat, _)| seat.parent);
    let parents = Vec::from_iter(parents.map(std::ptr::from_ref));
    let mut opened = opened.iter();
    let mut next = Vec::new();
    for &seat in seats {
        if seat.is_settled {
            next.push(seat);
        } else if opened.next() == Some(&true) {
            next.extend(seat.node.children.iter().map(|node| Seat {
                node,
                parent: Some(seat.node),
                is_settled: is_litter(&node.name),
                ..seat
            }));
        } else {
            let is_above_students =
                seat.parent.is_some_and(|parent| parents.contains(&std::ptr::from_ref(parent)));
            next.push(Seat { is_settled: true, is_above_students, ..seat });
        }
    }
    next
}
