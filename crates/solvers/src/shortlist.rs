//! Some cells of a plane, listed by tile.

use std::ops::Range;

use fearless_simd::prelude::*;
use meltgrid_grid::MAX_SIDE;

use crate::tiles::{Bits, SIDE, Tile, any};

/// When a whole large grid is at work, its tiles are listed this many at a time, to save memory.
const BATCH: usize = 1 << 13;
const _: () = assert!(BATCH > MAX_SIDE / SIDE + 3, "a batch must be longer than a strip");

/// Cuts the places of a list into batches.
pub fn batches(length: usize) -> impl ExactSizeIterator<Item = Range<usize>> {
    (0..length).step_by(BATCH).map(move |start| start..length.min(start + BATCH))
}

#[derive(Default)]
pub struct Shortlist {
    /// These two only grow. A `push` might allocate, and so would cost a loop its registers.
    tiles: Vec<u32>,
    cells: Vec<Tile>,
    count: usize,
}

/// Writes a [`Shortlist`] anew.
pub struct Writer<'a> {
    tiles: &'a mut [u32],
    cells: &'a mut [Tile],
    /// The count is kept here while it changes, so that it can stay in a register.
    count: usize,
    final_count: &'a mut usize,
}

impl Shortlist {
    /// Replaces the list by what is added to the writer, which may be `most` tiles.
    #[inline(always)]
    pub fn rewrite(&mut self, most: usize) -> Writer<'_> {
        if self.tiles.len() < most {
            self.tiles.resize(most, 0);
            self.cells.resize(most, Tile::EMPTY);
        }
        let tiles = &mut self.tiles[..most];
        let cells = &mut self.cells[..most];
        Writer { tiles, cells, count: 0, final_count: &mut self.count }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Tile)> {
        self.tiles[..self.count].iter().map(|&tile| tile as usize).zip(&self.cells)
    }
}

impl Writer<'_> {
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, tile: usize, cells: Bits<S>) {
        self.tiles[self.count] = tile as u32;
        self.cells[self.count].store(cells);
        self.count += 1;
    }

    /// Adds the cells if there are any. They are written either way, since noise would defeat a branch.
    #[inline(always)]
    pub fn add_if_any<S: Simd>(&mut self, tile: usize, cells: Bits<S>) {
        self.add(tile, cells);
        self.count -= usize::from(!any(cells));
    }
}

impl Drop for Writer<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.final_count = self.count;
    }
}
