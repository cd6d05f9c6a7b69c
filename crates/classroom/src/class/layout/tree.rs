//! A download as folders within folders.

use std::collections::BTreeMap;

use crate::class::item::{Item, is_litter};
use crate::class::names::stem;
use crate::class::words::{Naming, is_number};

/// No class lies deeper than this, so what does is not told apart.
pub const DEEPEST: usize = 10;

pub struct Node<'a> {
    pub name: String,
    /// How many parts of its items' paths lead to it.
    pub depth: usize,
    pub is_folder: bool,
    /// Whether it is a program or may hold one, outside of what tools have left.
    pub has_work: bool,
    /// It, and all that lies below it.
    pub items: Vec<&'a Item>,
    pub children: Vec<Self>,
}

impl<'a> Node<'a> {
    pub fn grow(name: &str, depth: usize, items: Vec<&'a Item>) -> Self {
        let mut below: BTreeMap<&str, Vec<&Item>> = BTreeMap::new();
        for &item in items.iter().filter(|_| depth < DEEPEST) {
            if let Some(name) = item.path.get(depth) {
                below.entry(name).or_default().push(item);
            }
        }
        let is_work =
            |item: &&Item| item.is_work() && !item.path[depth..].iter().any(|part| is_litter(part));
        Self {
            name: name.into(),
            depth,
            is_folder: depth == 0
                || items.iter().any(|item| item.is_folder() || item.path.len() > depth),
            has_work: items.iter().any(is_work),
            children: below
                .into_iter()
                .map(|(name, items)| Self::grow(name, depth + 1, items))
                .collect(),
            items,
        }
    }

    /// The name that it would give a student.
    pub fn title(&self) -> &str {
        if self.is_folder { &self.name } else { without_copy_number(stem(&self.name)) }
    }

    pub fn naming(&self) -> Naming {
        Naming::of(self.title())
    }

    /// Whether it holds files, as a folder or a zip does.
    pub fn is_a_box(&self) -> bool {
        self.is_folder || self.items[0].is_any(&["zip"])
    }

    /// Its children that hold work.
    pub fn members(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(|child| child.has_work && !is_litter(&child.name))
    }
}

/// A browser saves a second `NAME` as `NAME (1)`.
fn without_copy_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    parts.filter(|(_, count)| is_number(count) && count.len() <= 2).map_or(name, |(own, _)| own)
}
