//! A grid, and the two things that every checker does with one.

use crate::Refusal;

/// A grid's cells in reading order. A cell's number is its place in that order.
#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    cols: usize,
    pub(crate) cells: &'a [u8],
}

impl<'a> Table<'a> {
    /// One or more whole rows, each `cols` wide.
    pub fn new(cols: usize, cells: &'a [u8]) -> Result<Self, Refusal> {
        let is_whole = !cells.is_empty() && cells.len().is_multiple_of(cols);
        if is_whole { Ok(Self { cols, cells }) } else { Err(Refusal::Input) }
    }

    /// The number of every cell.
    pub(crate) fn all(self) -> std::ops::Range<usize> {
        0..self.cells.len()
    }

    /// The cells that share a side with this one.
    pub(crate) fn sides(self, cell: usize) -> impl Iterator<Item = usize> {
        let col = cell % self.cols;
        let north = cell.checked_sub(self.cols);
        let south = Some(cell + self.cols).filter(|&south| south < self.cells.len());
        let west = (col > 0).then(|| cell - 1);
        let east = (col + 1 < self.cols).then(|| cell + 1);
        north.into_iter().chain(south).chain(west).chain(east)
    }

    /// Refuses a table that lacks a time for some cell, or has one too many.
    pub(crate) fn check_length(self, times: &[u32]) -> Result<(), Refusal> {
        if times.len() == self.cells.len() { Ok(()) } else { Err(Refusal::Length) }
    }

    /// Refuses the first cell that does not obey the rule.
    pub(crate) fn check_each(self, obeys: impl Fn(usize) -> bool) -> Result<(), Refusal> {
        match self.all().find(|&cell| !obeys(cell)) {
            Some(cell) => Err(Refusal::Time { row: cell / self.cols, col: cell % self.cols }),
            None => Ok(()),
        }
    }

    /// Marks and lists `start`, and all the unmarked cells that it reaches over passable ones.
    pub(crate) fn search(
        self,
        start: usize,
        passable: impl Fn(usize) -> bool,
        marked: &mut [bool],
    ) -> Vec<usize> {
        marked[start] = true;
        let (mut found, mut done) = (vec![start], 0);
        while let Some(&cell) = found.get(done) {
            self.sides(cell).for_each(|side| {
                if !marked[side] && passable(side) {
                    marked[side] = true;
                    found.push(side);
                }
            });
            done += 1;
        }
        found
    }

    /// One mark for each cell, all unset.
    pub(crate) fn unmarked(self) -> Vec<bool> {
        vec![false; self.cells.len()]
    }
}
