//! A tile's share of the Euler number: pieces less holes.
//!
//! That is the number of outer north-west corners less that of inner south-east ones, and only the
//! coast has any.
//!
//! ```text
//!   outer   ? ~     inner   ~ X      X the cell that counts it   # ice
//!           ~ X             # #      ~ water                     ? either
//! ```

use fearless_simd::{prelude::*, u64x4};

use crate::tiles::{Bits, Neighbours, SIDE, Tile, any};

pub struct Corners<S: Simd> {
    pub outer: Bits<S>,
    inner: Bits<S>,
}

impl<S: Simd> Corners<S> {
    #[inline(always)]
    pub fn new(ice: Bits<S>, near: &Neighbours<S>, south_west: Bits<S>) -> Self {
        let facing_west = ice & !near.west;
        Self { outer: facing_west & !near.north, inner: facing_west & near.south & south_west }
    }

    /// The share, in four parts that [`total`] adds up.
    #[inline(always)]
    pub fn euler(&self) -> u64x4<S> {
        self.outer.bitcast::<u64x4<S>>().count_ones()
            - self.inner.bitcast::<u64x4<S>>().count_ones()
    }

    /// Whether one of them rests on the tile to the south-west, which has no edge with this one.
    #[inline(always)]
    pub fn rest_on_diagonal(&self) -> bool {
        let mut south_west = Tile::EMPTY;
        south_west.0[SIDE - 1] = 1;
        any(self.inner & south_west.load(self.inner.simd))
    }
}

#[inline(always)]
pub fn total<S: Simd>(parts: u64x4<S>) -> i64 {
    parts.reduce_sum().cast_signed()
}
