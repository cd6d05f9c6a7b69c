//! Counts the pieces in a plane of tiles, by joining each row's runs to the runs above them.

use crate::sets::Sets;
use crate::tiles::{SIDE, Tile, Tiling};

struct Run {
    start: usize,
    end: usize,
    set: usize,
}

/// The plane's last column must be empty, as an iceberg's is.
pub fn count(plane: &[Tile], tiling: Tiling) -> usize {
    let mut sets = Sets::new(0);
    let mut pieces = 0;
    let (mut above, mut runs): (Vec<Run>, Vec<Run>) = (Vec::new(), Vec::new());
    let mut edges = Vec::new();
    for row in 0..(tiling.height - 2) * SIDE {
        find_edges(plane, tiling, row, &mut edges);
        let mut first_near = 0;
        for &[start, end] in edges.as_chunks().0 {
            let set = sets.add();
            pieces += 1;
            first_near += above[first_near..].iter().take_while(|run| run.end <= start).count();
            for run in above[first_near..].iter().take_while(|run| run.start < end) {
                pieces -= usize::from(sets.join(set, run.set));
            }
            runs.push(Run { start, end, set });
        }
        std::mem::swap(&mut above, &mut runs);
        runs.clear();
    }
    pieces
}

/// Lists the columns of a row that differ from the column before.
fn find_edges(plane: &[Tile], tiling: Tiling, row: usize, edges: &mut Vec<usize>) {
    edges.clear();
    let mut before = 0;
    for word in 0..(tiling.strips - 2) * SIDE / 64 {
        let parts = tiling.word_parts(row, word);
        let bits: u64 =
            parts.iter().map(|&(tile, shift)| u64::from(plane[tile].0[row % SIDE]) << shift).sum();
        let mut changes = bits ^ (bits << 1 | before);
        while changes != 0 {
            edges.push(word * 64 + changes.trailing_zeros() as usize);
            changes &= changes - 1;
        }
        before = bits >> 63;
    }
}
