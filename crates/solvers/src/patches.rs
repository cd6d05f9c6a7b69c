//! A grid cut into patches of 8×8 cells, so that a front moves several cells at a time.
//!
//! A front that slants across a grid of rows touches a new cache line with each cell. Here one
//! word holds a whole patch, in which the cell at `(row, col)` is bit `8 * row + col`. A ring of
//! empty patches surrounds the grid, so that no step leaves the array.

use meltgrid_grid::{Cells, Position, Size};

use crate::bits::ones;

/// Some of the cells of one patch.
pub type Mask = u64;

const SIDE: usize = 8;
const WEST_EDGE: Mask = 0x0101_0101_0101_0101;
const EAST_EDGE: Mask = WEST_EDGE << 7;

/// Where a grid's cells lie among the patches, which are numbered in reading order.
#[derive(Clone, Copy)]
pub struct Patches {
    size: Size,
    /// The distance between a patch and the one below it.
    width: usize,
}

impl Patches {
    pub fn new(size: Size) -> Self {
        Self { size, width: size.cols.div_ceil(SIDE) + 2 }
    }

    /// A mask for every patch, with no cell set.
    pub fn empty_plane(self) -> Vec<Mask> {
        vec![0; (self.size.rows.div_ceil(SIDE) + 2) * self.width]
    }

    /// A mask for every patch, with all the grid's cells set.
    pub fn full_plane(self) -> Vec<Mask> {
        let mut plane = self.empty_plane();
        let last_cols = WEST_EDGE * (0xff >> self.spare_cols());
        for top in (0..self.size.rows).step_by(SIDE) {
            let spare_rows = (top + SIDE).saturating_sub(self.size.rows);
            let band = &mut plane[self.locate((top, 0)).0..][..self.width - 2];
            band.fill(Mask::MAX >> (spare_rows * SIDE));
            band[self.width - 3] &= last_cols;
        }
        plane
    }

    /// A mask for every patch, from the [words](crate::bits) of each row. Spare bits are dropped.
    pub fn plane<W: Iterator<Item = u64>>(self, words_of_row: impl Fn(usize) -> W) -> Vec<Mask> {
        let mut plane = self.empty_plane();
        for row in 0..self.size.rows {
            let band = &mut plane[self.locate((row, 0)).0..][..self.width - 2];
            for (patches, word) in band.chunks_mut(8).zip(words_of_row(row)) {
                for (patch, byte) in patches.iter_mut().zip(word.to_le_bytes()) {
                    *patch |= Mask::from(byte) << (row % SIDE * SIDE);
                }
            }
            band[self.width - 3] &= WEST_EDGE * (0xff >> self.spare_cols());
        }
        plane
    }

    /// The columns of the last patches that lie beyond the grid.
    fn spare_cols(self) -> usize {
        (self.width - 2) * SIDE - self.size.cols
    }

    /// A cell's patch, and its bit there.
    pub fn locate(self, (row, col): Position) -> (usize, Mask) {
        ((row / SIDE + 1) * self.width + col / SIDE + 1, 1 << (row % SIDE * SIDE + col % SIDE))
    }

    pub fn positions(self, patch: usize, cells: Mask) -> impl Iterator<Item = Position> {
        ones(cells).map(move |bit| {
            (
                (patch / self.width - 1) * SIDE + bit / SIDE,
                (patch % self.width - 1) * SIDE + bit % SIDE,
            )
        })
    }

    /// Visits the patches to the north, south, west and east, each with the cells that these touch.
    #[inline(always)]
    pub fn exits(self, patch: usize, cells: Mask, mut visit: impl FnMut(usize, Mask)) {
        visit(patch - self.width, cells << 56);
        visit(patch + self.width, cells >> 56);
        visit(patch - 1, (cells & WEST_EDGE) << 7);
        visit(patch + 1, (cells & EAST_EDGE) >> 7);
    }

    /// Visits a patch and the four beside it, each with the cells there that share a side with these.
    #[inline(always)]
    pub fn around(self, patch: usize, cells: Mask, mut visit: impl FnMut(usize, Mask)) {
        visit(patch, beside(cells));
        self.exits(patch, cells, visit);
    }

    /// For each cell of a patch, whether its neighbour to the north, south, west and east is set.
    #[inline]
    pub fn sides_in(self, plane: &[Mask], patch: usize) -> [Mask; 4] {
        let [from_south, from_north, from_east, from_west] = steps(plane[patch]);
        [
            from_north | plane[patch - self.width] >> 56,
            from_south | plane[patch + self.width] << 56,
            from_west | (plane[patch - 1] & EAST_EDGE) >> 7,
            from_east | (plane[patch + 1] & WEST_EDGE) << 7,
        ]
    }

    /// The step in which each cell melts, given a way to run one step and see what melted in it.
    /// The steps end with the first that melts nothing. Cells that never melt get 0.
    pub fn melt_times<M>(self, mut melt: M, step: fn(&mut M) -> &Front) -> Cells<u32> {
        let mut times = Cells::filled(self.size, 0);
        for time in 1.. {
            let melted = step(&mut melt);
            if melted.is_empty() {
                break;
            }
            melted.positions(self).for_each(|cell| times[cell] = time);
        }
        times
    }
}

/// The cells one step to the north, south, west and east of these, within their patch.
#[inline]
pub fn steps(cells: Mask) -> [Mask; 4] {
    [cells >> SIDE, cells << SIDE, (cells & !WEST_EDGE) >> 1, (cells & !EAST_EDGE) << 1]
}

#[inline]
pub fn beside(cells: Mask) -> Mask {
    let [north, south, west, east] = steps(cells);
    north | south | west | east
}

/// These cells, and all the `open` ones that they reach within their patch.
#[inline]
pub fn flood(mut cells: Mask, open: Mask) -> Mask {
    loop {
        let further = beside(cells) & open & !cells;
        if further == 0 {
            return cells;
        }
        cells |= further;
    }
}

/// A queue of cells, in which all those of one patch wait together.
pub struct Front {
    waiting: Vec<Mask>,
    queue: Vec<u32>,
}

impl Front {
    pub fn new(patches: Patches) -> Self {
        Self { waiting: patches.empty_plane(), queue: Vec::new() }
    }

    #[inline]
    pub fn add(&mut self, patch: usize, cells: Mask) {
        if cells != 0 {
            if self.waiting[patch] == 0 {
                self.queue.push(patch as u32);
            }
            self.waiting[patch] |= cells;
        }
    }

    /// Takes out one patch's cells.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, Mask)> {
        let patch = self.queue.pop()? as usize;
        Some((patch, std::mem::take(&mut self.waiting[patch])))
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn positions(&self, patches: Patches) -> impl Iterator<Item = Position> {
        let queued = self.queue.iter().map(|&patch| patch as usize);
        queued.flat_map(move |patch| patches.positions(patch, self.waiting[patch]))
    }
}
