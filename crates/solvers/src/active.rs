//! The tiles that have to be stepped: those where solid cells meet melted ones.

use fearless_simd::prelude::*;

use crate::edges::EDGES;
use crate::tiles::{Around, Bits, SIDE, Tile, Tiling, any};

#[derive(Clone)]
pub struct ActiveTiles {
    tiling: Tiling,
    /// Tiles that are solid throughout, as are all cells beside them.
    asleep: Vec<bool>,
    awake: Vec<Awake>,
    woken: Vec<Awake>,
}

#[derive(Clone, Copy)]
struct Awake {
    tile: u32,
    /// The set of edges behind which a tile may still be asleep.
    quiet_edges: u8,
}

impl ActiveTiles {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, tiling: Tiling, solid: &[Tile]) -> Self {
        let (mut asleep, mut awake) = (vec![false; solid.len()], Vec::new());
        for tile in tiling.inner_tiles() {
            let (here, near) = Around::new(solid, tiling).load(simd, tile);
            asleep[tile] = !any(!(here & near.north & near.south & near.west & near.east));
            if any(here) && !asleep[tile] {
                awake.push(Awake::new(tile));
            }
        }
        Self { tiling, asleep, awake, woken: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.awake.is_empty()
    }

    pub fn len(&self) -> usize {
        self.awake.len()
    }

    /// Visits every tile that is awake. `visit` returns the cells that stay solid, or `None` to be
    /// rid of a tile that was empty. Tiles beside cells that melt join in from the next step.
    #[inline(always)]
    pub fn step<S: Simd>(&mut self, simd: S, mut visit: impl FnMut(usize) -> Option<Bits<S>>) {
        let Self { tiling, asleep, awake, woken, .. } = self;
        let (entries, mut kept) = (awake.as_mut_slice(), 0);
        for index in 0..entries.len() {
            let mut entry = entries[index];
            let Some(solid) = visit(entry.tile as usize) else { continue };
            if any(!solid & EDGES[usize::from(entry.quiet_edges % 16)].load(simd)) {
                entry = entry.wake_sides(Tile(solid.to_array()), *tiling, asleep, woken);
            }
            entries[kept] = entry;
            kept += 1;
        }
        awake.truncate(kept);
        awake.append(woken);
    }
}

impl Awake {
    fn new(tile: usize) -> Self {
        Self { tile: tile as u32, quiet_edges: 0b1111 }
    }

    /// Wakes the tiles behind each edge on which a cell has melted. It happens four times at most.
    #[cold]
    fn wake_sides(
        mut self,
        solid: Tile,
        tiling: Tiling,
        asleep: &mut [bool],
        woken: &mut Vec<Self>,
    ) -> Self {
        let in_every_row = solid.0.iter().fold(!0, |all, row| all & row);
        let is_solid = [
            solid.0[0] == !0,
            solid.0[SIDE - 1] == !0,
            in_every_row & 1 == 1,
            in_every_row >> 15 == 1,
        ];
        for (edge, side) in tiling.sides(self.tile as usize).into_iter().enumerate() {
            if !is_solid[edge] {
                self.quiet_edges &= !(1 << edge);
                if std::mem::take(&mut asleep[side]) {
                    woken.push(Self::new(side));
                }
            }
        }
        self
    }
}
