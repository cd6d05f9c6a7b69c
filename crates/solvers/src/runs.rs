//! Finds the pieces of a bit plane a row at a time, by joining each run to the runs above it.

use crate::sets::Sets;

/// The columns `start..end` of a row, all set.
pub struct Run {
    pub start: usize,
    pub end: usize,
    pub set: usize,
}

pub struct Runs {
    pub sets: Sets,
    pub pieces: usize,
    /// The runs of the latest row.
    pub row: Vec<Run>,
    above: Vec<Run>,
    edges: Vec<usize>,
}

impl Runs {
    pub fn new() -> Self {
        Self {
            sets: Sets::new(0),
            pieces: 0,
            row: Vec::new(),
            above: Vec::new(),
            edges: Vec::new(),
        }
    }

    pub fn add_row(&mut self, words: impl Iterator<Item = u64>) {
        let Self { sets, pieces, row, above, edges } = self;
        edges.clear();
        let mut before = 0;
        // One more word ends a run that reaches the last column.
        for (word, bits) in words.chain([0]).enumerate() {
            for bit in ones(bits ^ (bits << 1 | before)) {
                edges.push(word * 64 + bit);
            }
            before = bits >> 63;
        }

        std::mem::swap(above, row);
        row.clear();
        let mut first_near = 0;
        for &[start, end] in edges.as_chunks().0 {
            let set = sets.add();
            *pieces += 1;
            first_near += above[first_near..].iter().take_while(|run| run.end <= start).count();
            for run in above[first_near..].iter().take_while(|run| run.start < end) {
                *pieces -= usize::from(sets.join(set, run.set));
            }
            row.push(Run { start, end, set });
        }
    }
}

/// The positions of the set bits, from the lowest.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        lowest
    })
}
