//! An iceberg that melts by appointment: no height is ever lowered.
//!
//! A side that is sea from year `s` on has taken `y - s` by year `y`. So a cell of height `h` with
//! `k` such sides is gone in year `⌈(h + the sum of their s) / k⌉`, unless another side opens
//! first. Each cell is booked for that year, and booked again when a side opens. That is four
//! bookings a cell at most, so all years together cost O(rows × cols).

use meltgrid_grid::Iceberg;

use crate::flat::{Cell, Frame};
use crate::watcher::Watcher;

/// No booking is over ten years ahead, so a ring of pages serves for all years.
const PAGES: usize = 16;

/// Ice holds `h + the sum of s` above the three bits of `k`. Sea holds 0.
const ONE_YEAR: u32 = 8;
const SEA: u32 = 0;

/// Every cell of ice in the order of melting, and the place in that list at which each year starts.
pub fn melt(
    iceberg: &Iceberg,
    frame: Frame,
    watcher: &mut impl Watcher,
) -> (Vec<Cell>, Vec<usize>) {
    let heights = frame.wrap(iceberg.heights(), 0, |height| height);
    let mut cells = vec![SEA; frame.area()];
    let mut pages: [Vec<Cell>; PAGES] = Default::default();
    let mut ice = 0;
    for cell in frame.rows().flatten().filter(|&cell| heights[cell] > 0) {
        let wet_sides: u32 =
            frame.sides(cell).map(|side| u32::from(heights[side] == 0)).iter().sum();
        cells[cell] = u32::from(heights[cell]) * ONE_YEAR + wet_sides;
        if wet_sides > 0 {
            pages[due(cells[cell]) % PAGES].push(cell as Cell);
        }
        ice += 1;
    }
    drop(heights);

    let (mut melted, mut year_starts) = (Vec::with_capacity(ice), Vec::new());
    while melted.len() < ice {
        let start = melted.len();
        year_starts.push(start);
        let year = year_starts.len();
        watcher.touch(year as u32, &pages[year % PAGES]);
        // A booking only ever moves to an earlier year, so one that is out of date finds its cell gone.
        for cell in pages[year % PAGES].drain(..) {
            if std::mem::replace(&mut cells[cell as usize], SEA) != SEA {
                melted.push(cell);
            }
        }
        for &cell in &melted[start..] {
            for side in frame.sides(cell as usize) {
                if cells[side] != SEA {
                    cells[side] += year as u32 * ONE_YEAR + 1;
                    pages[due(cells[side]) % PAGES].push(side as Cell);
                }
            }
        }
    }
    (melted, year_starts)
}

/// The year in which ice is gone, if no more of its sides open.
fn due(ice: u32) -> usize {
    (ice / ONE_YEAR).div_ceil(ice % ONE_YEAR) as usize
}
