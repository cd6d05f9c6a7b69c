//! Cheese, by finding every empty space first, and opening each all at once.
//!
//! Disjoint sets join the runs of empty cells into spaces. When the air first touches a space, all
//! its runs become air and touch the cheese around them. Nothing is flooded.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use meltgrid_grid::{Cheese, Grid};

use crate::flat::{Cell, Frame};
use crate::runs::Runs;
use crate::watcher::Watcher;

/// Cheese is the number of sides on air that it still needs. All else that is settled is `AIR`.
const AIR: u8 = 0;
const CHEESE: u8 = 2;
const EMPTY: u8 = 3;

pub fn solve(cheese: &Cheese, watcher: &mut impl Watcher) -> u32 {
    let frame = Frame::around(cheese.size());
    let mut cells = frame.wrap(cheese.cells(), AIR, |cell| if cell == 0 { EMPTY } else { CHEESE });
    let spaces = Spaces::new(cheese, frame);
    let (mut fresh_air, mut melting, mut openings) =
        (Vec::new(), Vec::new(), vec![frame.index((0, 0)) as Cell]);
    let mut hours = 0;
    loop {
        // Melted cheese may open spaces, whose cells can only touch more cheese.
        let mut melted = 0;
        while !(fresh_air.is_empty() && openings.is_empty()) {
            openings
                .drain(..)
                .for_each(|cell| spaces.open(cell as usize, &mut cells, &mut fresh_air));
            watcher.touch(hours + 1, &fresh_air);
            for chunk in fresh_air.chunks(1024) {
                // Each side is written to both lists and counted in at most one: noise would defeat a branch.
                let mut opened = openings.len();
                melting.resize(melted + 4 * chunk.len(), 0);
                openings.resize(opened + 4 * chunk.len(), 0);
                let (cells, melting_now, openings_now) =
                    (cells.as_mut_slice(), melting.as_mut_slice(), openings.as_mut_slice());
                for side in chunk.iter().flat_map(|&cell| frame.sides(cell as usize)) {
                    let state = cells[side];
                    cells[side] = state - u8::from(state.wrapping_sub(1) < CHEESE);
                    (melting_now[melted], openings_now[opened]) = (side as Cell, side as Cell);
                    melted += usize::from(state == 1);
                    opened += usize::from(state == EMPTY);
                }
                openings.truncate(opened);
            }
            fresh_air.clear();
        }
        if melted == 0 {
            return hours;
        }
        melting.truncate(melted);
        std::mem::swap(&mut fresh_air, &mut melting);
        hours += 1;
    }
}

/// The runs of empty cells in reading order, linked into one ring for each space.
struct Spaces {
    /// A run's first cell, and the next run of its space.
    runs: Vec<(Cell, u32)>,
    /// For each 64 cells, those that start a run, and how many runs start before them.
    starts: Vec<(u64, u32)>,
}

impl Spaces {
    fn new(cheese: &Cheese, frame: Frame) -> Self {
        let (mut found, mut runs, mut starts) =
            (Runs::new(), Vec::new(), vec![(0, 0); frame.area().div_ceil(64)]);
        for (row, cells) in cheese.cells().rows().enumerate() {
            found.add_row(cells.chunks(64).map(empty_bits));
            for run in &found.row {
                let start = frame.index((row, run.start));
                runs.push((start as Cell, run.set as u32));
                starts[start / 64].0 |= 1 << (start % 64);
            }
        }
        for run in 0..runs.len() {
            let root = found.sets.root(run);
            (runs[run].1, runs[root].1) = (runs[root].1, runs[run].1);
        }
        let mut before = 0;
        for (bits, count) in &mut starts {
            (*count, before) = (before, before + u64::count_ones(*bits));
        }
        Self { runs, starts }
    }

    /// Makes air of the space that holds a cell, unless it is air already.
    fn open(&self, cell: usize, cells: &mut [u8], fresh_air: &mut Vec<Cell>) {
        if cells[cell] != EMPTY {
            return;
        }
        let (bits, before) = self.starts[cell / 64];
        let first = before + (bits << (63 - cell % 64)).count_ones() - 1;
        let mut run = first;
        loop {
            let mut cell;
            (cell, run) = self.runs[run as usize];
            while cells[cell as usize] == EMPTY {
                cells[cell as usize] = AIR;
                fresh_air.push(cell);
                cell += 1;
            }
            if run == first {
                return;
            }
        }
    }
}

/// A bit for each of up to 64 cells that is empty. The product gathers the low bits of eight bytes.
fn empty_bits(cells: &[u8]) -> u64 {
    let mut padded = [1; 64];
    padded[..cells.len()].copy_from_slice(cells);
    let gathered =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    !padded.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight))
}
