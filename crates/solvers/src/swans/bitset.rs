//! Swans, by leaping over days and bisecting, 256 cells to an instruction.
//!
//! The water of day `d` is all that lies within `d` steps of the first water. From there, the
//! plane and four copies of it shifted by `k` cover day `d + k`, as long as `k ≤ d / 2 + 1`: a cell
//! more than `d` steps from its water is at least that far along one axis, so the shifted copy
//! comes from inside the lake. The day grows by half until the swans meet, and is then bisected.
//!
//! The cells that pad the last tiles melt like any ice. They join nothing new, because the nearest
//! real cell of each is closer to every water.
//!
//! Time: O(cells × log days), since a flood enters a tile at most once for each cell on its edge.
//! Memory: 4 bits a cell.

use fearless_simd::{dispatch, prelude::*};
use meltgrid_grid::{Backend, Grid, Lake};

use super::flood::Flood;
use crate::tiles::{SIDE, Tile, Tiling, apart};

pub fn solve(lake: &Lake, backend: Backend) -> u32 {
    dispatch!(backend.level(), simd => first_meeting(simd, lake))
}

#[inline(always)]
fn first_meeting<S: Simd>(simd: S, lake: &Lake) -> u32 {
    let tiling = Tiling::new(lake.size());
    let mut flood = Flood::new(tiling, lake.swans());
    let mut joins_swans = |water: &[Tile]| apart!(simd, flood.joins_swans(simd, water));
    let mut water = tiling.plane_of(lake.size().rows, |row| lake.water_bits(row));
    if joins_swans(&water) {
        return 0;
    }

    let mut later = tiling.plane();
    let (mut apart, mut together) = (0, None);
    loop {
        let leap = match together {
            None => apart / 2 + 1,
            Some(day) if day == apart + 1 => return day as u32,
            Some(day) => (day - apart) / 2,
        };
        spread(simd, tiling, &water, leap, &mut later);
        if joins_swans(&later) {
            together = Some(apart + leap);
        } else {
            apart += leap;
            std::mem::swap(&mut water, &mut later);
        }
    }
}

/// Sets `later` to the water and its copies `leap` cells to the north, south, west and east.
#[inline(always)]
fn spread<S: Simd>(simd: S, tiling: Tiling, water: &[Tile], leap: usize, later: &mut [Tile]) {
    let inside = |strip: usize| strip * tiling.height + 1..(strip + 1) * tiling.height - 1;
    // The first and last strips are empty, and stand in for all that lie further out.
    let strip_at = |strip: usize| &water[inside(strip.min(tiling.strips - 1))];
    let (whole, part) = (leap / SIDE, (leap % SIDE) as u32);
    // What spills over from one strip further out; with no `part`, nothing does.
    let (far, rest) = if part == 0 { (tiling.strips, 0) } else { (whole + 1, 16 - part) };
    // One strip's rows, with `leap` empty rows above and below.
    let length = inside(0).len() * SIDE;
    let mut column = vec![0; length + 2 * leap];

    for strip in 1..tiling.strips - 1 {
        let here = strip_at(strip);
        column[leap..][..length].copy_from_slice(bytemuck::cast_slice(here));
        let (north, south) = (column[..length].as_chunks().0, column[2 * leap..].as_chunks().0);
        let (west, far_west) =
            (strip_at(strip.saturating_sub(whole)), strip_at(strip.saturating_sub(far)));
        let (east, far_east) = (strip_at(strip + whole), strip_at(strip + far));
        for (i, tile) in later[inside(strip)].iter_mut().enumerate() {
            let upright = Tile(north[i]).load(simd) | Tile(south[i]).load(simd);
            let from_west = west[i].load(simd) << part | far_west[i].load(simd) >> rest;
            let from_east = east[i].load(simd) >> part | far_east[i].load(simd) << rest;
            tile.store(here[i].load(simd) | upright | from_west | from_east);
        }
    }
}
