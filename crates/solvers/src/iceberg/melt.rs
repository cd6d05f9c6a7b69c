//! An iceberg that melts by bit-sliced arithmetic on the tiles of its coast.
//!
//! Each cell has a four-bit counter that starts at 16 less its height, gains its wet sides every
//! year, and overflows when the cell is gone. A tile sleeps until water touches it.

use fearless_simd::{prelude::*, u64x4};
use meltgrid_grid::{Grid, Iceberg};

use super::counters::add_wet_sides;
use crate::active::ActiveTiles;
use crate::tiles::{Around, Bits, Tile, Tiling, any};

#[derive(Clone)]
pub struct Melt {
    pub tiling: Tiling,
    /// The ice of the year that was last advanced to, and of the year after it.
    pub ice: Vec<Tile>,
    pub next_ice: Vec<Tile>,
    /// Each tile's counters as four planes, lowest bit first.
    counters: Vec<[Tile; 4]>,
    pub coast: ActiveTiles,
    /// The tiles in which a whole piece may melt away this year.
    pub suspects: Vec<usize>,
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

#[inline(always)]
fn count<S: Simd>(bits: Bits<S>) -> u64x4<S> {
    bits.bitcast::<u64x4<S>>().count_ones()
}
