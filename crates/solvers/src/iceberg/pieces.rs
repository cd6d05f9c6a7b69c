//! What a melting iceberg's corners cannot tell about its pieces.

use fearless_simd::prelude::*;

use super::melt::Melt;
use crate::bits::ones;
use crate::runs::{Contact, Runs};
use crate::tiles::{Around, SIDE, any};

impl Melt {
    /// Whether this year's ice is in several pieces, and about how many tile visits that took to see.
    #[inline(always)]
    pub fn is_split(&self) -> (bool, usize) {
        let mut runs = Runs::new(Contact::Sides);
        let mut work = 2 * self.ice.len();
        let mut above = Vec::new();
        self.tiling.for_each_row(
            &self.ice,
            #[inline(always)]
            |words| {
                // A row that repeats the one above only makes its pieces taller.
                if words != above {
                    work += runs.add_row(words.iter().copied()).numbers.len();
                    words.clone_into(&mut above);
                }
            },
        );
        (runs.pieces > 1, work)
    }

    /// Whether a whole piece of this year's ice is gone by the next. That spoils this year's plane.
    ///
    /// Such a piece has a cell in an eventful tile that touches no cell that stays. From each of those,
    /// the cells that melt with it are searched for one that does. They are struck out on the way, so
    /// no cell is searched twice in all years together.
    #[inline(always)]
    pub fn loses_a_piece<S: Simd>(&mut self, simd: S) -> bool {
        let (mut loose, next_ice) = (Vec::new(), Around::new(&self.next_ice, self.tiling));
        for tile in self.eventful.iter().map(|&tile| tile as usize) {
            let (stays, near) = next_ice.load(simd, tile);
            let cells = self.ice[tile].load(simd) & !(stays | near.on_any_side());
            if any(cells) {
                loose.push((tile, cells.to_array()));
            }
        }
        loose.into_iter().any(|(tile, rows)| {
            let mut cells = (0..SIDE)
                .flat_map(|row| ones(rows[row].into()).map(move |col| (tile * SIDE + row, col)));
            cells.any(|cell| self.melts_adrift(cell))
        })
    }

    /// A cell is a row of the plane's strips, and a column in that. False if it was struck out before.
    fn melts_adrift(&mut self, start: (usize, usize)) -> bool {
        let (ice, next_ice): (&mut [u16], &[u16]) =
            (bytemuck::cast_slice_mut(&mut self.ice), bytemuck::cast_slice(&self.next_ice));
        let (strip, mut stack, mut is_adrift) = (self.tiling.height * SIDE, vec![start], None);
        while let Some((row, col)) = stack.pop() {
            if next_ice[row] >> col & 1 == 1 {
                is_adrift = Some(false);
            } else if ice[row] >> col & 1 == 1 {
                ice[row] &= !(1 << col);
                is_adrift.get_or_insert(true);
                let west = if col > 0 { (row, col - 1) } else { (row - strip, SIDE - 1) };
                let east = if col < SIDE - 1 { (row, col + 1) } else { (row + strip, 0) };
                stack.extend([(row - 1, col), (row + 1, col), west, east]);
            }
        }
        is_adrift == Some(true)
    }
}
