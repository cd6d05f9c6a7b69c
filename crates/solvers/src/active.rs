//! The tiles that have to be stepped, and those that sleep until something melts beside them.
//!
//! A tile is awake, asleep, or done with. Each tile knows which of its neighbours sleep, so one test
//! tells whether the cells that melt in it wake any. On a moving front they seldom do.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::bits::ones;
use crate::tiles::{Bits, SIDE, Tile, Tiling, any};

/// The cells on some of a tile's edges, for each set of edges. A set has one bit an edge, in the
/// order of `Tiling::sides`: 1 north, 2 south, 4 west and 8 east.
///
/// ```text
///   EDGES[1]      EDGES[4]      EDGES[2 + 8]
///   # # # #       # . . .       . . . #          The western and eastern edges are bits 0 and 15
///   . . . .       # . . .       . . . #          of every row. The northern and southern ones are
///   . . . .       # . . .       # # # #          the whole first and last row.
/// ```
const EDGES: [Tile; 16] = {
    let mut edges = [Tile::EMPTY; 16];
    let mut set = 0;
    while set < 16 {
        edges[set] = Tile([(set as u16 >> 2 & 1) | (set as u16 >> 3) << 15; SIDE]);
        if set & 1 != 0 {
            edges[set].0[0] = !0;
        }
        if set & 2 != 0 {
            edges[set].0[SIDE - 1] = !0;
        }
        set += 1;
    }
    edges
};

/// Beside a set of edges, marks a tile that is itself asleep.
const ASLEEP: u8 = 16;

#[derive(Clone)]
pub struct ActiveTiles {
    tiling: Tiling,
    awake: Vec<u32>,
    /// For each tile, the set of edges behind which one is asleep.
    marks: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum State {
    Awake,
    Asleep,
    Done,
}

/// A view of which tiles are asleep.
pub struct Sleepers<'a>(&'a [u8]);

impl Sleepers<'_> {
    /// The cells of a tile that lie beside one that is asleep.
    #[inline(always)]
    pub fn beside<S: Simd>(&self, simd: S, tile: usize) -> Bits<S> {
        EDGES[usize::from(self.0[tile] % ASLEEP)].load(simd)
    }
}

impl ActiveTiles {
    #[inline(always)]
    pub fn new(tiling: Tiling, state: impl FnMut(usize) -> State) -> Self {
        let awake = tiling.inner_tiles().map(|tile| tile as u32).collect();
        let mut tiles = Self { tiling, awake, marks: tiling.plane() };
        tiles.sift(state);
        tiles
    }

    /// Those that woke last come last.
    #[inline]
    pub fn awake(&self) -> &[u32] {
        &self.awake
    }

    /// Puts the tiles that are awake in the order of memory, which is kinder to the cache.
    pub fn sort(&mut self) {
        self.awake.sort();
    }

    /// Gives each tile that is awake its next state. Those that stay awake keep their order.
    #[inline(always)]
    pub fn sift(&mut self, state: impl FnMut(usize) -> State) {
        let kept = self.sift_part(0..self.awake.len(), 0, state);
        self.awake.truncate(kept);
    }

    /// Sifts a part of the list, of which `kept` tiles have stayed awake so far, and returns the new count.
    /// After the last part, the places from there to its end must be [forgotten](Self::forget).
    #[inline(always)]
    pub fn sift_part(
        &mut self,
        part: Range<usize>,
        mut kept: usize,
        mut state: impl FnMut(usize) -> State,
    ) -> usize {
        let awake = &mut self.awake[..part.end];
        for index in part {
            let tile = awake[index];
            match state(tile as usize) {
                State::Awake => {
                    awake[kept] = tile;
                    kept += 1;
                }
                State::Asleep => flip(self.tiling, &mut self.marks, tile as usize),
                State::Done => {}
            }
        }
        kept
    }

    pub fn forget(&mut self, places: Range<usize>) {
        self.awake.drain(places);
    }

    #[inline]
    pub fn wake(&mut self, tile: usize) {
        if self.marks[tile] & ASLEEP != 0 {
            flip(self.tiling, &mut self.marks, tile);
            self.awake.push(tile as u32);
        }
    }

    /// The sleepers of a plane with so many tiles. Given that count, one check of an index serves for both.
    #[inline(always)]
    pub fn sleepers(&self, tiles: usize) -> Sleepers<'_> {
        Sleepers(&self.marks[..tiles])
    }

    /// Wakes the tiles that lie beside some of a tile's cells.
    #[inline(always)]
    pub fn wake_beside<S: Simd>(&mut self, tile: usize, cells: Bits<S>) {
        if any(cells & Sleepers(&self.marks).beside(cells.simd, tile)) {
            let mut edges = 0;
            for edge in 0..4 {
                edges |= u8::from(any(cells & EDGES[1 << edge].load(cells.simd))) << edge;
            }
            for edge in ones((edges & self.marks[tile]).into()) {
                self.wake(self.tiling.sides(tile)[edge]);
            }
        }
    }
}

/// Wakes a tile or puts it to sleep, as far as the marks go.
#[inline]
fn flip(tiling: Tiling, marks: &mut [u8], tile: usize) {
    marks[tile] ^= ASLEEP;
    for (edge, side) in tiling.sides(tile).into_iter().enumerate() {
        // Opposite edges differ in their lowest bit.
        marks[side] ^= 1 << (edge ^ 1);
    }
}
