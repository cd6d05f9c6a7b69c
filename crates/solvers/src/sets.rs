//! Disjoint sets with path halving. The lower root wins a join, so no ranks are stored.

use crate::flat::Frame;

pub struct Sets {
    parent: Vec<u32>,
}

impl Sets {
    /// The numbers below `count`, each in a set of its own.
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect() }
    }

    /// Joins every member cell to the members on its sides. Also counts the resulting pieces.
    /// The frame must hold no members.
    pub fn of_pieces(frame: Frame, member: impl Fn(usize) -> bool) -> (Self, usize) {
        let mut sets = Self::new(frame.area());
        let (mut runs, mut joins) = (0, 0);
        let mut contacts = vec![0; frame.width()];
        for row in frame.rows() {
            // A run of members is one set from the start, and only needs joining to each run above.
            let (mut run_start, mut count) = (row.start, 0);
            let (mut was_member, mut was_contact) = (false, false);
            for cell in row {
                let is_member = member(cell);
                let is_contact = is_member & member(cell - frame.width());
                run_start = if is_member & was_member { run_start } else { cell };
                sets.parent[cell] = run_start as u32;
                runs += usize::from(is_member & !was_member);
                contacts[count] = cell;
                count += usize::from(is_contact & !was_contact);
                (was_member, was_contact) = (is_member, is_contact);
            }
            for &cell in &contacts[..count] {
                joins += usize::from(sets.join(cell, cell - frame.width()));
            }
        }
        (sets, runs - joins)
    }

    /// Adds the next number in a set of its own, and returns it.
    pub fn add(&mut self) -> usize {
        let item = self.parent.len();
        self.parent.push(item as u32);
        item
    }

    #[inline]
    pub fn root(&mut self, mut item: usize) -> usize {
        loop {
            let parent = self.parent[item] as usize;
            let grandparent = self.parent[parent];
            if grandparent as usize == parent {
                return parent;
            }
            self.parent[item] = grandparent;
            item = grandparent as usize;
        }
    }

    /// Merges two sets; false if they were one already.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        // Neighbours mostly share a parent, which spares two searches.
        if self.parent[a] == self.parent[b] {
            return false;
        }
        let (a, b) = (self.root(a), self.root(b));
        self.parent[a.max(b)] = a.min(b) as u32;
        a != b
    }

    /// Puts an item that is still alone into another's set, without a search.
    #[inline]
    pub fn attach(&mut self, alone: usize, other: usize) {
        self.parent[alone] = self.parent[other];
    }
}
