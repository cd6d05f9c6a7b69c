//! Cheese, by finding every empty space first, and opening each all at once.
//!
//! Disjoint sets join the empty cells into [spaces](super::spaces) before anything melts, so the air
//! never searches: a space that it touches is air as a whole. In each hour, the cheese beside fresh
//! air counts its sides.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use meltgrid_grid::{Cheese, Grid};

use super::spaces::Spaces;
use crate::patches::{Front, Patches, beside};
use crate::watcher::Watcher;

pub fn solve(board: &Cheese, watcher: &mut impl Watcher) -> u32 {
    let patches = Patches::new(board.size());
    let empty = patches.plane(|row| board.empty_bits(row).iter().copied());
    let mut spaces = Spaces::new(patches, empty);
    let mut not_air = patches.full_plane();
    let mut fresh = Front::new(patches);
    let mut exposed = Front::new(patches);
    let (first_patch, corner) = patches.locate((0, 0));
    spaces.open(first_patch, corner, &mut fresh);
    let mut hours = 0;
    loop {
        while let Some((patch, entered)) = fresh.pop() {
            let air = entered | spaces.open_lone(patch, beside(entered));
            watcher.touch(hours + 1, patches.positions(patch, air));
            not_air[patch] &= !air;
            patches.around(
                patch,
                air,
                #[inline(always)]
                |near, touched| {
                    let reached = touched & not_air[near];
                    if reached != 0 {
                        spaces.open(near, reached, &mut fresh);
                        exposed.add(near, reached);
                    }
                },
            );
        }
        // A space is opened as soon as the air comes beside it, so what is exposed and still not air is cheese.
        while let Some((patch, cells)) = exposed.pop() {
            let [north, south, west, east] = patches.sides_in(&not_air, patch);
            let three_sides_covered = north & south & (west | east) | west & east & (north | south);
            fresh.add(patch, cells & not_air[patch] & !three_sides_covered);
        }
        if fresh.is_empty() {
            return hours;
        }
        hours += 1;
    }
}
