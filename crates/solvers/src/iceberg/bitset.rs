//! Iceberg, by counting corners while whole tiles melt, 256 cells to an instruction.
//!
//! Corners give the Euler number: pieces less holes. Melting never makes a hole, so an iceberg in
//! one piece stays so until that number rises. A rise is either a split or a hole that opened, and
//! only a count of the pieces tells which. That takes a scan, and lakes can merge every year, so the
//! count is put off until the melting has cost several scans.
//!
//! Putting it off is safe as long as no piece melts away, since until then the pieces never get
//! fewer. So that is watched for. If the count then finds several, the year of the split is bisected
//! among the years with a rise, by melting again from a copy.
//!
//! Time: O(n log n) at worst for n cells. Melting is O(n), since a coastal tile loses a cell every
//! ten years; the logarithm is that of sorting the coast, of the disjoint sets in a count, and of the
//! one bisection.
//! Memory: 6 bits a cell, in up to three copies.

use fearless_simd::{dispatch, prelude::*};
use meltgrid_grid::{Backend, Iceberg};

use super::Fate;
use super::melt::Melt;
use crate::tiles::apart;

/// How many times the cost of a count the melting takes between two counts.
const MELTING_PER_COUNT: usize = 10;

pub fn solve(iceberg: &Iceberg, backend: Backend) -> Fate {
    dispatch!(backend.level(), simd => fate(simd, iceberg))
}

/// The years with a rise since the last count, and the melt as it was in the first of them.
struct Doubt {
    years: Vec<u32>,
    first: Melt,
}

fn fate<S: Simd>(simd: S, iceberg: &Iceberg) -> Fate {
    let (mut melt, mut doubt) = (apart!(simd, Melt::new(simd, iceberg)), None::<Doubt>);
    let (mut last_euler, mut work_until_count) = (i64::MIN, 0_usize);
    let ending = loop {
        // Without holes, a rise is sure to be a split.
        let may_doubt = doubt.is_some() || last_euler < 1;
        let (year, euler) = (melt.years, melt.advance(simd, may_doubt));
        if euler == 0 && melt.is_gone() {
            break Fate::MeltsAway(year);
        }
        let has_risen = euler > std::mem::replace(&mut last_euler, euler);
        work_until_count = work_until_count.saturating_sub(melt.visits);
        if euler > 1 {
            break Fate::Splits(year);
        } else if work_until_count == 0 && (has_risen || doubt.is_some()) {
            let (is_apart, work) = is_split(simd, &melt);
            if is_apart {
                break Fate::Splits(year);
            }
            (doubt, work_until_count) = (None, MELTING_PER_COUNT * work);
        } else if has_risen {
            doubt
                .get_or_insert_with(|| Doubt { years: Vec::new(), first: melt.clone() })
                .years
                .push(year);
        }
        // Either this was the only piece, or one of the doubtful years was a split.
        if doubt.is_some() && apart!(simd, melt.loses_a_piece(simd)) {
            break Fate::MeltsAway(year + 1);
        }
    };
    drop(melt);
    match doubt {
        Some(doubt) => first_split(simd, doubt).map_or(ending, Fate::Splits),
        None => ending,
    }
}

fn is_split<S: Simd>(simd: S, melt: &Melt) -> (bool, usize) {
    apart!(simd, melt.is_split())
}

fn first_split<S: Simd>(simd: S, Doubt { years, mut first }: Doubt) -> Option<u32> {
    let (mut open, mut split) = (years.as_slice(), None);
    while let Some(&year) = open.get(open.len() / 2) {
        let mut melt = first.clone();
        while melt.years <= year {
            melt.advance(simd, false);
        }
        if is_split(simd, &melt).0 {
            (open, split) = (&open[..open.len() / 2], Some(year));
        } else {
            (open, first) = (&open[open.len() / 2 + 1..], melt);
        }
    }
    split
}
