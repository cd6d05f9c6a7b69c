//! The seams between a lake's waters, and the day on which each opens.
//!
//! Each cell of ice is melted by the nearest water, on the day that equals its distance from it.
//! So the lake falls into one region for each water, and two waters meet on the first day on which
//! both sides of a seam between their regions have melted:
//!
//! ```text
//!   water   a a a a|b b b      The seam opens on day 3, the later of its two sides.
//!   day     0 1 2 3|2 1 0
//! ```

use meltgrid_grid::{Position, Size};

use crate::runs::Row;
use crate::sets::Sets;

/// The day on which a cell melts in the upper half, and the water that melts it in the lower half.
/// Of two claims to a cell, the smaller number therefore wins.
type Claim = u64;
const ONE_DAY: Claim = 1 << 32;
const UNCLAIMED: Claim = Claim::MAX / 2;

/// The two waters that melt the two sides of a seam.
type Seam = [u32; 2];

/// Lists the seams by the day on which they open, given the runs of water and their sets. Those of day 1
/// come before all others and can be millions, so they are joined at once.
pub fn by_day(
    size: Size,
    rows: &[Row],
    waters: &mut Sets,
    on_seam: impl FnMut(u32, Position),
) -> Vec<Vec<Seam>> {
    let claims = claim_from_above(size, rows, waters);
    claim_from_below(size, &claims, waters, on_seam)
}

/// Gives each cell to the nearest water that lies neither south nor east of it.
fn claim_from_above(size: Size, rows: &[Row], waters: &mut Sets) -> Vec<Claim> {
    let mut claims = Vec::with_capacity(size.area());
    let mut from_north = vec![UNCLAIMED; size.cols];
    for row in rows {
        row.for_each(|run, cols| from_north[cols].fill(waters.root(run).into()));
        let mut from_west = UNCLAIMED;
        claims.extend(from_north.iter_mut().map(move |from_north| {
            let claim = from_west.min(*from_north);
            from_west = claim + ONE_DAY;
            *from_north = claim + ONE_DAY;
            claim
        }));
    }
    claims
}

/// Passes the claims on to the north and the west, which makes them final, and lists the seams.
fn claim_from_below(
    size: Size,
    claims: &[Claim],
    waters: &mut Sets,
    mut on_seam: impl FnMut(u32, Position),
) -> Vec<Vec<Seam>> {
    let mut seams = vec![Vec::new(); size.rows + size.cols];
    let mut below = vec![UNCLAIMED; size.cols];
    for (row, line) in claims.chunks_exact(size.cols).enumerate().rev() {
        let mut east = UNCLAIMED;
        for (col, (&from_above, south)) in line.iter().zip(&mut below).enumerate().rev() {
            let claim = from_above.min(*south + ONE_DAY).min(east + ONE_DAY);
            // Most cells lie inside a region, and one test settles that for both sides.
            if ((claim ^ east) | (claim ^ *south)) as u32 != 0 {
                for other in [east, *south] {
                    if other as u32 != claim as u32 && other != UNCLAIMED {
                        let day = other.max(claim) / ONE_DAY;
                        on_seam(day as u32, (row, col));
                        if day == 1 {
                            waters.join(claim as u32, other as u32);
                        } else {
                            seams[day as usize].push([claim as u32, other as u32]);
                        }
                    }
                }
            }
            east = claim;
            *south = claim;
        }
    }
    seams
}
