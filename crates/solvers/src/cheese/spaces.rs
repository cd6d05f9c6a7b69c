//! The empty spaces of a board of cheese, each of which can be opened all at once.
//!
//! A part is a piece of empty cells within one patch. Disjoint sets join the parts that touch across
//! the edges of patches, and the parts of each set are then linked into a ring. A lone cell
//! is a whole space, and so needs neither a part nor a set.

use std::ops::Range;

use crate::patches::{Front, Mask, Patches, flood};
use crate::sets::Sets;

pub struct Spaces {
    /// The empty cells that are not air yet.
    closed: Vec<Mask>,
    /// The empty cells that have only cheese beside them.
    lone: Vec<Mask>,
    parts: Vec<Part>,
    /// For each patch, where its parts start. They end where those of the next patch start.
    starts: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Part {
    cells: Mask,
    patch: u32,
    /// The next part of the same space.
    next: u32,
}

impl Spaces {
    pub fn new(patches: Patches, empty: Vec<Mask>) -> Self {
        let lone = Vec::from_iter(empty.iter().enumerate().map(|(patch, &cells)| {
            // The patches around the grid have no cells, and no sides to look at.
            let sides = if cells == 0 { [0; 4] } else { patches.sides_in(&empty, patch) };
            sides.iter().fold(cells, |lone, side| lone & !side)
        }));
        let mut spaces = Self { closed: empty, lone, parts: Vec::new(), starts: vec![0] };
        let mut sets = Sets::default();
        for patch in 0..spaces.closed.len() {
            let mut left = spaces.closed[patch] & !spaces.lone[patch];
            while left != 0 {
                let (number, cells) = (sets.add(1), flood(1 << left.trailing_zeros(), left));
                left &= !cells;
                spaces.parts.push(Part { cells, patch: patch as u32, next: number });
                patches.exits(patch, cells, |near, touched| {
                    if near < patch && touched & spaces.closed[near] != 0 {
                        let others = spaces.parts_of(near);
                        for other in
                            others.filter(|&other| spaces.parts[other].cells & touched != 0)
                        {
                            sets.join(number, other as u32);
                        }
                    }
                });
            }
            spaces.starts.push(spaces.parts.len() as u32);
        }
        for number in 0..spaces.parts.len() {
            // Each part is put into its root's ring, right after the root.
            let root = &mut spaces.parts[sets.root(number as u32) as usize];
            spaces.parts[number].next = std::mem::replace(&mut root.next, number as u32);
        }
        spaces
    }

    /// Makes fresh air of every closed space that holds one of a patch's `touched` cells.
    #[inline(always)]
    pub fn open(&mut self, patch: usize, touched: Mask, fresh: &mut Front) {
        if touched & self.closed[patch] == 0 {
            return;
        }
        fresh.add(patch, self.open_lone(patch, touched));
        if touched & self.closed[patch] != 0 {
            for part in self.parts_of(patch) {
                if self.parts[part].cells & touched & self.closed[patch] != 0 {
                    self.open_ring(part, fresh);
                }
            }
        }
    }

    /// Opens the lone cells among those `touched`, and returns them.
    #[inline(always)]
    pub fn open_lone(&mut self, patch: usize, touched: Mask) -> Mask {
        let lone = touched & self.closed[patch] & self.lone[patch];
        self.closed[patch] &= !lone;
        lone
    }

    fn open_ring(&mut self, first: usize, fresh: &mut Front) {
        let mut number = first;
        loop {
            let Part { cells, patch, next } = self.parts[number];
            self.closed[patch as usize] &= !cells;
            fresh.add(patch as usize, cells);
            number = next as usize;
            if number == first {
                return;
            }
        }
    }

    fn parts_of(&self, patch: usize) -> Range<usize> {
        self.starts[patch] as usize..self.starts[patch + 1] as usize
    }
}
