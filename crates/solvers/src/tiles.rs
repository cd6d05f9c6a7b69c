//! Planes of one bit a cell, cut into tiles of 16×16 that each fill a 256-bit vector.
//!
//! Square tiles favour neither rows nor columns. Tiles are stored in upright strips, so the rows
//! above and below a tile are one unaligned load away. A ring of empty tiles surrounds the grid.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{prelude::*, u16x16};
use meltgrid_grid::{Position, Size};

/// A tile's side.
pub const SIDE: usize = 16;

/// The tiles that one 64-bit word of a row spans.
const TILES_PER_WORD: usize = 64 / SIDE;

/// One lane per row. Bit 0 is the western column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Tile(pub [u16; SIDE]);

/// A tile in a register.
pub type Bits<S> = u16x16<S>;

impl Tile {
    pub const EMPTY: Self = Self([0; SIDE]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Bits<S> {
        Bits::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, bits: Bits<S>) {
        bits.store_array(&mut self.0);
    }
}

/// Where a grid's cells lie in a plane.
#[derive(Clone, Copy)]
pub struct Tiling {
    /// Tiles in a strip, and so the distance to the next tile east.
    pub height: usize,
    pub strips: usize,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        let strips = size.cols.div_ceil(64) * TILES_PER_WORD;
        // With an even height, the tiles of a row would compete for a few sets of the cache.
        Self { height: (size.rows.div_ceil(SIDE) + 2) | 1, strips: strips + 2 }
    }

    /// A plane with every tile empty.
    pub fn plane<T: Zeroable + Clone>(self) -> Vec<T> {
        vec![T::zeroed(); self.height * self.strips]
    }

    /// A plane from the [words](crate::bits) of each of a grid's rows.
    #[inline(always)]
    pub fn plane_of<'a>(self, rows: usize, words_of_row: impl Fn(usize) -> &'a [u64]) -> Vec<Tile> {
        let mut plane: Vec<Tile> = self.plane();
        let blank = vec![0; words_of_row(0).len()];
        let mut band = [blank.as_slice(); SIDE];
        for top in (0..rows).step_by(SIDE) {
            for (row, words) in (top..).zip(&mut band) {
                *words = if row < rows { words_of_row(row) } else { &blank };
            }
            for word in 0..blank.len() {
                let mut column = [0; SIDE];
                column.iter_mut().zip(&band).for_each(|(bits, row)| *bits = row[word]);
                for (tile, shift) in self.word_parts(top, word) {
                    let lanes = plane[tile].0.iter_mut().zip(&column);
                    lanes.for_each(|(lane, bits)| *lane = (bits >> shift) as u16);
                }
            }
        }
        plane
    }

    pub fn tile_of(self, (row, col): Position) -> usize {
        (col / SIDE + 1) * self.height + row / SIDE + 1
    }

    /// Every tile but those of the empty ring.
    pub fn inner_tiles(self) -> impl Iterator<Item = usize> {
        (1..self.strips - 1)
            .flat_map(move |strip| strip * self.height + 1..(strip + 1) * self.height - 1)
    }

    /// The tiles to the north, south, west and east.
    pub fn sides(self, tile: usize) -> [usize; 4] {
        [tile - 1, tile + 1, tile - self.height, tile + self.height]
    }

    /// The tiling of a grid's mirror image in its main diagonal, which has the same answer.
    pub fn mirrored(size: Size) -> Self {
        Self::new(Size::new(size.cols, size.rows))
    }

    /// Visits each row of a plane, from the top, as [words](crate::bits).
    #[inline(always)]
    pub fn for_each_row(self, plane: &[Tile], mut visit: impl FnMut(&[u64])) {
        let mut band = vec![[0; SIDE]; (self.strips - 2) / TILES_PER_WORD];
        let mut words = vec![0; band.len()];
        for top in (0..self.height - 2).map(|tiles| tiles * SIDE) {
            for (word, rows) in band.iter_mut().enumerate() {
                let mut gathered = [0; SIDE];
                for (tile, shift) in self.word_parts(top, word) {
                    let lanes = gathered.iter_mut().zip(plane[tile].0);
                    lanes.for_each(|(bits, lane)| *bits |= u64::from(lane) << shift);
                }
                *rows = gathered;
            }
            for row in 0..SIDE {
                words.iter_mut().zip(&band).for_each(|(word, rows)| *word = rows[row]);
                visit(&words);
            }
        }
    }

    /// The tiles that hold the `word`th 64 cells of a row, each with its shift within the word.
    #[inline(always)]
    fn word_parts(self, row: usize, word: usize) -> [(usize, usize); TILES_PER_WORD] {
        let first = self.tile_of((row, word * 64));
        std::array::from_fn(|part| (first + part * self.height, part * SIDE))
    }
}

/// For each cell of a tile, the bit of its neighbour on each side.
pub struct Neighbours<S: Simd> {
    pub north: Bits<S>,
    pub south: Bits<S>,
    pub west: Bits<S>,
    pub east: Bits<S>,
}

impl<S: Simd> Neighbours<S> {
    /// The neighbours of some cells of a tile, with those beyond its edges taken from a plane. Unlike
    /// [`Around`], this does not hold on to the plane, which may therefore change between calls.
    #[inline(always)]
    pub fn of(here: Bits<S>, tile: usize, plane: &[Tile], tiling: Tiling) -> Self {
        let [north, south, west, east] = tiling.sides(tile);
        Self {
            north: plane[north].load(here.simd).slide::<15>(here),
            south: here.slide::<1>(plane[south].load(here.simd)),
            west: here << 1 | plane[west].load(here.simd) >> 15,
            east: here >> 1 | plane[east].load(here.simd) << 15,
        }
    }

    /// The cells that have the bit on at least one side.
    #[inline(always)]
    pub fn on_any_side(&self) -> Bits<S> {
        self.north | self.south | self.west | self.east
    }
}

/// A plane, and the same plane moved by a row or by a strip. All the slices are equally long and
/// start at the first inner strip, so that one check of an index serves for every load.
#[derive(Clone, Copy)]
pub struct Around<'a> {
    first: usize,
    here: &'a [Tile],
    north: &'a [[u16; SIDE]],
    south: &'a [[u16; SIDE]],
    west: &'a [Tile],
    east: &'a [Tile],
    south_west: &'a [[u16; SIDE]],
}

impl<'a> Around<'a> {
    #[inline(always)]
    pub fn new(plane: &'a [Tile], tiling: Tiling) -> Self {
        let (first, length) = (tiling.height, plane.len() - 2 * tiling.height);
        let from_row =
            |row: usize| &bytemuck::cast_slice::<Tile, u16>(plane)[row..].as_chunks().0[..length];
        Self {
            first,
            here: &plane[first..][..length],
            north: from_row(first * SIDE - 1),
            south: from_row(first * SIDE + 1),
            west: &plane[..length],
            east: &plane[2 * first..][..length],
            south_west: from_row(1),
        }
    }

    /// The part of another plane that lines up with these slices.
    #[inline(always)]
    pub fn aligned<'b, T>(&self, plane: &'b mut [T]) -> &'b mut [T] {
        &mut plane[self.first..][..self.here.len()]
    }

    /// An inner tile's place in the slices.
    #[inline(always)]
    pub fn index(&self, tile: usize) -> usize {
        tile - self.first
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, tile: usize) -> (Bits<S>, Neighbours<S>) {
        let index = self.index(tile);
        let here = self.here[index].load(simd);
        let near = Neighbours {
            north: Bits::load_array_ref(simd, &self.north[index]),
            south: Bits::load_array_ref(simd, &self.south[index]),
            west: here << 1 | self.west[index].load(simd) >> 15,
            east: here >> 1 | self.east[index].load(simd) << 15,
        };
        (here, near)
    }

    /// For each cell, the bit of the one to its south-west, given those to its south.
    #[inline(always)]
    pub fn south_west<S: Simd>(&self, tile: usize, south: Bits<S>) -> Bits<S> {
        south << 1 | Bits::load_array_ref(south.simd, &self.south_west[self.index(tile)]) >> 15
    }
}

#[inline(always)]
pub fn any<S: Simd>(bits: Bits<S>) -> bool {
    bits.simd_ne(0).any_true()
}

/// The cells that these touch in the tiles to the north, south, west and east.
#[inline(always)]
pub fn exits<S: Simd>(bits: Bits<S>) -> [Bits<S>; 4] {
    [bits.shift_elements_right::<15>(0), bits.shift_elements_left::<15>(0), bits << 15, bits >> 15]
}

/// Compiles vector code as a function of its own, with the same instructions as its caller. The time
/// that the compiler takes grows with the square of what is forced into one function.
macro_rules! apart {
    ($simd:expr, $work:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use apart;
