//! An iceberg that melts a year at a time, on the tiles of its coast.
//!
//! An inland tile sleeps until water touches it. A coastal tile in which nothing is about to melt
//! takes a nap: its counters gain several years at once, and it is not visited in those. If a cell
//! beside it melts meanwhile, its wet sides change, so it wakes and gives the remaining years back.

use fearless_simd::{prelude::*, u64x4};
use meltgrid_grid::{Grid, Iceberg};

use super::corners::{Corners, total};
use super::counters::Counters;
use super::digits;
use super::naps::Naps;
use crate::active::{ActiveTiles, State};
use crate::tiles::{Around, Tile, Tiling, any, apart};

/// Naps are offered in a year with this many still tiles to each that melts. On a more ragged coast
/// they are refused or cut short too often to pay.
const STILL_PER_MELTING: usize = 3;

/// About this many tiles tell whether a coast is that still.
const SAMPLE: usize = 24;

/// How often the coast is rid of its empty tiles, and sorted.
const YEARS_PER_TIDY: u32 = 16;

#[derive(Clone)]
pub struct Melt {
    pub tiling: Tiling,
    /// The ice of the year that was last advanced to, and of the year after it.
    pub ice: Vec<Tile>,
    pub next_ice: Vec<Tile>,
    counters: Vec<Counters>,
    coast: ActiveTiles,
    naps: Naps,
    /// The tiles in which this year's melting may wake a neighbour, or take a whole piece.
    pub eventful: Vec<u32>,
    /// How many years were advanced to, and how many tiles the last of them visited.
    pub years: u32,
    pub visits: usize,
}

impl Melt {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, iceberg: &Iceberg) -> Self {
        let tiling = Tiling::mirrored(iceberg.size());
        let mut ice: Vec<Tile> = tiling.plane();
        let mut counters: Vec<Counters> = tiling.plane();
        digits::for_each_tile(
            simd,
            iceberg.heights(),
            #[inline(always)]
            |tile, digits| {
                ice[tile].store(digits[0] | digits[1] | digits[2] | digits[3]);
                counters[tile].set(digits);
            },
        );
        let around = Around::new(&ice, tiling);
        let coast = ActiveTiles::new(
            tiling,
            #[inline(always)]
            |tile| match around.load(simd, tile) {
                (here, _) if !any(here) => State::Done,
                (here, near) if any(!(here & near.north & near.south & near.west & near.east)) => {
                    State::Awake
                }
                _ => State::Asleep,
            },
        );
        let (next_ice, naps) = (ice.clone(), Naps::new(tiling));
        Self {
            tiling,
            ice,
            next_ice,
            counters,
            coast,
            naps,
            eventful: Vec::new(),
            years: 0,
            visits: 0,
        }
    }

    /// Goes on to the next year, or at first to year 0, and returns its Euler number. A year that
    /// `watches_pieces` can be asked whether it [loses one](Self::loses_a_piece).
    ///
    /// Inlining would merge the passes into one function, in which they compete for registers.
    #[inline(never)]
    pub fn advance<S: Simd>(&mut self, simd: S, watches_pieces: bool) -> i64 {
        std::mem::swap(&mut self.ice, &mut self.next_ice);
        (self.years, self.visits) = (self.years + 1, self.coast.awake().len());
        let euler = if watches_pieces {
            apart!(simd, self.melt_coast::<S, true>(simd))
        } else {
            apart!(simd, self.melt_coast::<S, false>(simd))
        };
        apart!(simd, self.wake_neighbours(simd));
        if apart!(simd, self.is_mostly_still(simd)) {
            apart!(simd, self.offer_naps(simd));
        } else if self.years.is_multiple_of(YEARS_PER_TIDY) {
            self.tidy();
        }
        self.naps.end_due(self.years, |tile| self.coast.wake(tile));
        euler
    }

    /// Whether this year has no ice.
    pub fn is_gone(&self) -> bool {
        let is_empty = |&tile: &u32| self.ice[tile as usize] == Tile::EMPTY;
        self.naps.count == 0 && self.coast.awake().iter().all(is_empty)
    }

    /// Works out the next year's ice. Returns this year's Euler number.
    #[inline(always)]
    fn melt_coast<S: Simd, const WATCHES_PIECES: bool>(&mut self, simd: S) -> i64 {
        let ice = Around::new(&self.ice, self.tiling);
        let (next_ice, counters) =
            (ice.aligned(&mut self.next_ice), ice.aligned(&mut self.counters));
        let sleepers = self.coast.sleepers(self.ice.len());
        // A `push` might allocate, and so would cost the loop its registers.
        self.eventful.resize(self.visits, 0);
        let (eventful, mut events) = (self.eventful.as_mut_slice(), 0);
        let mut euler = u64x4::splat(simd, 0);
        for tile in self.coast.awake().iter().map(|&tile| tile as usize) {
            let (here, near) = ice.load(simd, tile);
            let corners = Corners::new(here, &near, ice.south_west(tile, near.south));
            euler += corners.euler();

            let melted = here & counters[ice.index(tile)].add_year(simd, &near);
            let left = here & !melted;
            next_ice[ice.index(tile)].store(left);

            let mut watched = sleepers.beside(simd, tile);
            if WATCHES_PIECES {
                // Every piece has an outer corner, and holds any ice to the east of it.
                watched |= corners.outer & !(left >> 1);
            }
            if any(melted & watched) {
                eventful[events] = tile as u32;
                events += 1;
            }
        }
        self.eventful.truncate(events);
        total(euler) + self.naps.euler
    }

    /// Whether few of this year's tiles melted, to judge by a sample of them.
    #[inline(always)]
    fn is_mostly_still<S: Simd>(&self, simd: S) -> bool {
        let sample = self.coast.awake()[..self.visits].iter().step_by(1 + self.visits / SAMPLE);
        let count = sample.len();
        let mut melting = 0;
        for tile in sample.map(|&tile| tile as usize) {
            melting += usize::from(any(self.ice[tile].load(simd) ^ self.next_ice[tile].load(simd)));
        }
        count - melting > STILL_PER_MELTING * melting
    }

    #[inline(always)]
    fn wake_neighbours<S: Simd>(&mut self, simd: S) {
        for tile in self.eventful.iter().map(|&tile| tile as usize) {
            self.coast
                .wake_beside(tile, self.ice[tile].load(simd) & !self.next_ice[tile].load(simd));
        }
        for tile in self.coast.awake()[self.visits..].iter().map(|&tile| tile as usize) {
            if let years @ 1.. = self.naps.end(tile, self.years) {
                // This year's ice still shows the wet sides with which the nap began.
                let (_, near) = Around::new(&self.ice, self.tiling).load(simd, tile);
                self.counters[tile].take_back(simd, years, &near);
            }
        }
    }

    /// A tile that has just melted stays awake, since its two planes differ. So does one with a
    /// corner that could change without waking it.
    #[inline(always)]
    fn offer_naps<S: Simd>(&mut self, simd: S) {
        let next_ice = Around::new(&self.next_ice, self.tiling);
        let (ice, counters) =
            (next_ice.aligned(&mut self.ice), next_ice.aligned(&mut self.counters));
        self.coast.sift(
            #[inline(always)]
            |tile| {
                let ((here, near), index) = (next_ice.load(simd, tile), next_ice.index(tile));
                let corners = Corners::new(here, &near, next_ice.south_west(tile, near.south));
                if any(here ^ ice[index].load(simd)) || corners.rest_on_diagonal() {
                    State::Awake
                } else if !any(here) {
                    State::Done
                } else if let Some(years) = counters[index].add_quiet_years(here, &near) {
                    self.naps.start(tile, self.years + years, total(corners.euler()));
                    State::Asleep
                } else {
                    State::Awake
                }
            },
        );
    }

    fn tidy(&mut self) {
        self.coast
            .sift(|tile| if self.ice[tile] == Tile::EMPTY { State::Done } else { State::Awake });
        self.coast.sort();
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use meltgrid_grid::{Backend, Cells, Size};

    use super::*;
    use crate::iceberg::melt_years;
    use crate::tiles::SIDE;

    /// A tall block, so that its coast naps, with dents that cut naps short: most where tiles meet.
    fn dented_block(seed: usize) -> Iceberg {
        let size = Size::new(50 + seed % 23, 50 + seed % 31);
        let cells = Cells::from_fn(size, |(row, col)| {
            let noise = (row * 7919 + col * 104_729 + seed * 613).pow(2) % 10_007;
            if size.neighbours((row, col)).count() < 4 {
                0
            } else if noise < 2 * seed
                || ((row + 1) % SIDE < 2 && (col + 1) % SIDE < 2 && noise < 5000)
            {
                (noise % 14).saturating_sub(4) as u8
            } else {
                10 - seed as u8 % 4
            }
        });
        Iceberg::from_cells(&cells).unwrap()
    }

    /// Whole tiles, whose corners are covered for one year and so can nap with all the rest.
    fn sheltered_block() -> Iceberg {
        let (inside, ends) = (SIDE..11 * SIDE, [SIDE, 11 * SIDE - 1]);
        let size = Size::new(12 * SIDE, 12 * SIDE);
        let is_corner = |(row, col)| ends.contains(&row) && ends.contains(&col);
        let cells = Cells::from_fn(size, |cell| {
            match inside.contains(&cell.0) && inside.contains(&cell.1) {
                true => 10,
                false => u8::from(size.neighbours(cell).any(is_corner)),
            }
        });
        Iceberg::from_cells(&cells).unwrap()
    }

    /// Cells, less the pairs side by side, plus the squares of four.
    fn euler_number(ice: &Cells<bool>) -> i64 {
        let inner = ice.size().positions().filter(|&cell| ice[cell]);
        let share = |(row, col)| {
            let (south, east) = (ice[(row + 1, col)], ice[(row, col + 1)]);
            1 - i64::from(south) - i64::from(east)
                + i64::from(south && east && ice[(row + 1, col + 1)])
        };
        inner.map(share).sum()
    }

    /// An answer would seldom show that one nap went wrong.
    #[test]
    fn naps_change_no_year() {
        let mut years_with_naps = 0;
        for (case, iceberg) in (0..60).map(dented_block).chain([sheltered_block()]).enumerate() {
            let (times, level) = (melt_years(&iceberg), Backend::best().level());
            let mut melt = dispatch!(level, simd => Melt::new(simd, &iceberg));
            for year in 0..=*times.values().iter().max().unwrap() {
                let euler = dispatch!(level, simd => melt.advance(simd, false));
                let ice = Cells::from_fn(times.size(), |(row, col)| {
                    melt.ice[melt.tiling.tile_of((col, row))].0[col % SIDE] >> (row % SIDE) & 1 == 1
                });
                assert!(ice == times.map(|time| time > year), "case {case}, year {year}");
                assert_eq!(euler, euler_number(&ice), "case {case}, year {year}");
                assert_eq!(
                    melt.is_gone(),
                    !ice.values().contains(&true),
                    "case {case}, year {year}"
                );
                years_with_naps += usize::from(melt.naps.count > 0);
            }
        }
        assert!(years_with_naps > 1000, "{years_with_naps}");
    }
}
