//! Finds the pieces of a grid a row at a time, by joining each run of cells to the runs above it.
//!
//! Runs are numbered in reading order, and the disjoint sets hold those numbers. Two runs in
//! adjacent rows overlap exactly when one of them starts in a column that the other covers, so only
//! such columns are looked at:
//!
//! ```text
//!   above   . # # # # . . # # .
//!   below   # # . # . . # # # #
//!   joins     ^   ^       ^
//! ```

use std::ops::Range;

use crate::bits::ones;
use crate::sets::Sets;

/// Where cells must touch to be in one piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Sides,
    SidesOrCorners,
}

pub struct Runs {
    pub sets: Sets,
    pub pieces: usize,
    contact: Contact,
    latest: Row,
    above: Row,
}

/// The runs of one row.
#[derive(Clone, Default)]
pub struct Row {
    words: Vec<Word>,
    /// The numbers of the row's runs.
    pub numbers: Range<u32>,
}

#[derive(Clone, Copy)]
struct Word {
    cells: u64,
    /// The cells that differ from their western neighbour: each starts a run, or follows one.
    edges: u64,
    /// How many runs start before this word, in this row and in all above it.
    runs_before: u32,
}

impl Runs {
    pub fn new(contact: Contact) -> Self {
        let (latest, above) = Default::default();
        Self { sets: Sets::default(), pieces: 0, contact, latest, above }
    }

    /// Adds the next row, which must have as many words as the others.
    #[inline(always)]
    pub fn add_row(&mut self, words: impl Iterator<Item = u64>) -> &Row {
        let Self { sets, pieces, contact, latest, above } = self;
        std::mem::swap(latest, above);
        latest.fill(words, above.numbers.end);
        sets.add(latest.numbers.len() as u32);
        *pieces += latest.numbers.len();

        // A run also reaches the column after its last if corners count.
        let past_the_end = if *contact == Contact::SidesOrCorners { !0 } else { 0 };
        let reach = |word: &Word| word.cells | word.edges & past_the_end;
        for (lower, upper) in latest.words.iter().zip(&above.words) {
            for bit in ones(lower.starts() & reach(upper) | upper.starts() & reach(lower)) {
                *pieces -= usize::from(sets.join(lower.run_at(bit), upper.run_at(bit)));
            }
        }
        latest
    }
}

impl Row {
    #[inline(always)]
    fn fill(&mut self, words: impl Iterator<Item = u64>, first_number: u32) {
        let (mut runs_before, mut cell_before) = (first_number, 0);
        self.words.clear();
        let mut word_of = |cells: u64| {
            let word = Word { cells, edges: cells ^ (cells << 1 | cell_before), runs_before };
            runs_before += word.starts().count_ones();
            cell_before = cells >> 63;
            word
        };
        self.words.extend(words.map(&mut word_of));
        // One more word ends a run that reaches the last column.
        self.words.push(word_of(0));
        self.numbers = first_number..runs_before;
    }

    /// The number of the run that covers a column.
    pub fn run_at(&self, col: usize) -> u32 {
        self.words[col / 64].run_at(col % 64)
    }

    /// Calls `visit` with each run's number and columns, from the west.
    pub fn for_each(&self, mut visit: impl FnMut(u32, Range<usize>)) {
        let (mut number, mut start) = (self.numbers.start, None);
        for (index, word) in self.words.iter().enumerate() {
            for col in ones(word.edges).map(|bit| index * 64 + bit) {
                if let Some(start) = start.take() {
                    visit(number, start..col);
                    number += 1;
                } else {
                    start = Some(col);
                }
            }
        }
    }
}

impl Word {
    #[inline]
    fn starts(&self) -> u64 {
        self.edges & self.cells
    }

    /// The number of the last run that starts at or before a bit.
    #[inline]
    fn run_at(&self, bit: usize) -> u32 {
        self.runs_before + (self.starts() << (63 - bit)).count_ones() - 1
    }
}
