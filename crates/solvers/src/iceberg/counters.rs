//! An iceberg that melts by bit-sliced arithmetic on the tiles of its coast.
//!
//! Each cell has a four-bit counter that starts at 16 less its height, gains its wet sides every
//! year, and overflows when the cell is gone. A tile sleeps until water touches it.

use fearless_simd::{prelude::*, u64x4};
use meltgrid_grid::{Grid, Iceberg};

use crate::active::ActiveTiles;
use crate::runs::{Runs, ones};
use crate::tiles::{Around, Bits, Neighbours, SIDE, Tile, Tiling, any};

#[derive(Clone)]
pub struct Melt {
    tiling: Tiling,
    /// The ice of the year that was last advanced to, and of the year after it.
    ice: Vec<Tile>,
    next_ice: Vec<Tile>,
    /// Each tile's counters as four planes, lowest bit first.
    counters: Vec<[Tile; 4]>,
    pub coast: ActiveTiles,
    /// The tiles in which a whole piece may melt away this year.
    suspects: Vec<usize>,
    /// How many years were advanced to.
    pub years: u32,
}

impl Melt {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, iceberg: &Iceberg) -> Self {
        let tiling = Tiling::mirrored(iceberg.size());
        let (ice, counters) = slice(simd, iceberg, tiling);
        let coast = ActiveTiles::new(simd, tiling, &ice);
        Self { tiling, next_ice: ice.clone(), ice, counters, coast, suspects: Vec::new(), years: 0 }
    }

    /// Goes on to the next year, or at first to year 0, and returns its Euler number: pieces less
    /// holes. That is the number of outer north-west corners less that of inner south-east ones, and
    /// only the coast has any. A year that `watches_pieces` can be asked if it `loses_a_piece`.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, watches_pieces: bool) -> i64 {
        std::mem::swap(&mut self.ice, &mut self.next_ice);
        self.years += 1;
        self.suspects.clear();
        let ice = Around::new(&self.ice, self.tiling);
        let (next_ice, counters) =
            (ice.aligned(&mut self.next_ice), ice.aligned(&mut self.counters));
        let mut corners = u64x4::splat(simd, 0);
        self.coast.step(
            simd,
            #[inline(always)]
            |tile| {
                let (here, near) = ice.load(simd, tile);
                let south_west = ice.south_west(tile, near.south);
                let facing_west = here & !near.west;
                let outer = facing_west & !near.north;
                corners += count(outer) - count(facing_west & near.south & south_west);

                let left = here & !add_wet_sides(simd, &mut counters[ice.index(tile)], &near);
                next_ice[ice.index(tile)].store(left);
                // Every piece has an outer corner, and holds the ice to the south and east of it.
                let outlives_corner = left | left >> 1 | left.shift_elements_left::<1>(0);
                if watches_pieces && any(outer & !outlives_corner) {
                    self.suspects.push(tile);
                }
                // An empty tile stays for one more year, which clears it in both planes.
                any(here).then_some(left)
            },
        );
        corners.reduce_sum().cast_signed()
    }

    /// Whether this year's ice is in several pieces, and about how many tile visits that took to see.
    pub fn is_split(&self) -> (bool, usize) {
        let (tiling, mut runs, mut work) = (self.tiling, Runs::new(), 2 * self.ice.len());
        let mut band = vec![[0; SIDE]; (tiling.strips - 2) * SIDE / 64];
        for top in (0..(tiling.height - 2) * SIDE).step_by(SIDE) {
            for (word, rows) in band.iter_mut().enumerate() {
                let parts = tiling.word_parts(top, word).map(|(tile, _)| &self.ice[tile].0);
                *rows = std::array::from_fn(|row| {
                    parts.iter().rfold(0, |word, part| word << SIDE | u64::from(part[row]))
                });
            }
            for row in 0..SIDE {
                runs.add_row(band.iter().map(|rows| rows[row]));
                work += runs.row.len();
            }
        }
        (runs.pieces > 1, work)
    }

    /// Whether a whole piece of this year's ice is gone by the next. That spoils this year's plane.
    ///
    /// Such a piece has a cell in a suspect tile that touches no cell that stays. From each of those,
    /// the cells that melt with it are searched for one that does. They are struck out on the way, so
    /// no cell is searched twice in all years together.
    #[inline(always)]
    pub fn loses_a_piece<S: Simd>(&mut self, simd: S) -> bool {
        let (mut loose, next_ice) = (Vec::new(), Around::new(&self.next_ice, self.tiling));
        for &tile in &self.suspects {
            let (stays, Neighbours { north, south, west, east }) = next_ice.load(simd, tile);
            let cells = self.ice[tile].load(simd) & !(stays | north | south | west | east);
            if any(cells) {
                loose.push((tile, cells.to_array()));
            }
        }
        loose.into_iter().any(|(tile, rows)| {
            let mut cells = (0..SIDE)
                .flat_map(|row| ones(rows[row].into()).map(move |col| (tile * SIDE + row, col)));
            cells.any(|cell| self.melts_adrift(cell))
        })
    }

    /// A cell is a row of the plane's strips, and a column in that. False if it was struck out before.
    fn melts_adrift(&mut self, start: (usize, usize)) -> bool {
        let (ice, next_ice): (&mut [u16], &[u16]) =
            (bytemuck::cast_slice_mut(&mut self.ice), bytemuck::cast_slice(&self.next_ice));
        let (strip, mut stack, mut is_adrift) = (self.tiling.height * SIDE, vec![start], None);
        while let Some((row, col)) = stack.pop() {
            if next_ice[row] >> col & 1 == 1 {
                is_adrift = Some(false);
            } else if ice[row] >> col & 1 == 1 {
                ice[row] &= !(1 << col);
                is_adrift.get_or_insert(true);
                let west = if col > 0 { (row, col - 1) } else { (row - strip, SIDE - 1) };
                let east = if col < SIDE - 1 { (row, col + 1) } else { (row + strip, 0) };
                stack.extend([(row - 1, col), (row + 1, col), west, east]);
            }
        }
        is_adrift == Some(true)
    }
}

/// The plane of ice, and each tile's counters as four planes, lowest bit first.
#[inline(always)]
fn slice<S: Simd>(simd: S, iceberg: &Iceberg, tiling: Tiling) -> (Vec<Tile>, Vec<[Tile; 4]>) {
    let (mut ice, mut counters): (Vec<Tile>, Vec<[Tile; 4]>) = (tiling.plane(), tiling.plane());
    tiling.for_each_block(
        iceberg.heights(),
        #[inline(always)]
        |tile, block| {
            // Adding 15 carries into the fifth bit unless the height is 0.
            ice[tile].store(block.bits(simd, |height| (height + 15) >> 4));
            for (digit, plane) in (0_u32..).zip(&mut counters[tile]) {
                plane.store(block.bits(simd, |height| (16 - height) >> digit & 1));
            }
        },
    );
    (ice, counters)
}

/// Adds the sides without ice to the counters, and returns the cells that overflow.
#[inline(always)]
fn add_wet_sides<S: Simd>(simd: S, counters: &mut [Tile; 4], ice: &Neighbours<S>) -> Bits<S> {
    let zero = Tile::EMPTY.load(simd);
    let (ones, twos) = full_adder(!ice.north, !ice.south, !ice.west);
    let mut carry = !ice.east;
    for (plane, addend) in counters.iter_mut().zip([ones, twos, zero, zero]) {
        let digit;
        (digit, carry) = full_adder(plane.load(simd), addend, carry);
        plane.store(digit);
    }
    carry
}

#[inline(always)]
fn full_adder<S: Simd>(a: Bits<S>, b: Bits<S>, c: Bits<S>) -> (Bits<S>, Bits<S>) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

#[inline(always)]
fn count<S: Simd>(bits: Bits<S>) -> u64x4<S> {
    bits.bitcast::<u64x4<S>>().count_ones()
}
