//! Disjoint sets with path halving. The lower root wins a join, so no ranks are stored.
//!
//! `crates/proof/lean/Model/Sets.lean` is the model of this file. Change the two together.

use crate::watcher::{Event, Watcher};

#[derive(Default)]
pub struct Sets {
    parent: Vec<u32>,
}

impl Sets {
    /// Adds the next `count` numbers, each in a set of its own, and returns the first of them.
    pub fn add(&mut self, count: u32) -> u32 {
        let first = self.parent.len() as u32;
        self.parent.extend(first..first + count);
        first
    }

    /// The least number in an item's set.
    #[inline]
    pub fn root(&mut self, mut item: u32) -> u32 {
        loop {
            let parent = self.parent[item as usize];
            let grandparent = self.parent[parent as usize];
            if grandparent == parent {
                return parent;
            }
            self.parent[item as usize] = grandparent;
            item = grandparent;
        }
    }

    /// Merges two sets; false if they were one already.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parent[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Tells the watcher where each number points.
    pub fn note_parents(&self, watcher: &mut impl Watcher) {
        for (item, &parent) in self.parent.iter().enumerate() {
            watcher.note(Event::Points(item, parent as usize));
        }
    }
}
