//! The coastal tiles that sleep for a set time, and their share of the Euler number meanwhile.

use bytemuck::Zeroable;

use crate::tiles::Tiling;

/// More than the longest nap, so that the calendar can go round.
const YEARS: usize = 16;

#[derive(Clone)]
pub struct Naps {
    by_tile: Vec<Nap>,
    /// The tiles by the year in which their naps end. One that is cut short stays listed.
    calendar: [Vec<u32>; YEARS],
    pub count: usize,
    pub euler: i64,
}

#[derive(Clone, Copy, Default, Zeroable)]
struct Nap {
    /// The last year that it covers, or 0 for no nap.
    until: u32,
    euler: i32,
}

impl Naps {
    pub fn new(tiling: Tiling) -> Self {
        Self { by_tile: tiling.plane(), calendar: Default::default(), count: 0, euler: 0 }
    }

    #[inline]
    pub fn start(&mut self, tile: usize, until: u32, euler: i64) {
        self.by_tile[tile] = Nap { until, euler: euler as i32 };
        self.calendar[until as usize % YEARS].push(tile as u32);
        self.count += 1;
        self.euler += euler;
    }

    /// Ends a tile's nap, if it has one, and returns the years that were left after this one.
    #[inline]
    pub fn end(&mut self, tile: usize, year: u32) -> u32 {
        let nap = std::mem::take(&mut self.by_tile[tile]);
        self.count -= usize::from(nap.until != 0);
        self.euler -= i64::from(nap.euler);
        nap.until.saturating_sub(year)
    }

    /// Ends the naps whose last year this is.
    #[inline]
    pub fn end_due(&mut self, year: u32, mut wake: impl FnMut(usize)) {
        while let Some(tile) = self.calendar[year as usize % YEARS].pop() {
            if self.by_tile[tile as usize].until == year {
                self.end(tile as usize, year);
                wake(tile as usize);
            }
        }
    }
}
