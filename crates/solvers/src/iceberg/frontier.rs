//! Iceberg, forward in time, with the count of pieces kept up to date as each cell melts.
//!
//! The eight cells around a melting cell show how many arms of ice it held together. Between two
//! arms lies water. If those waters were separate, a ring of ice has opened; if they were one
//! already, a piece has broken off. So only the waters are tracked, and they never do anything
//! but merge. It stops at the split.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use meltgrid_grid::Iceberg;

use super::Fate;
use super::coast::Coast;
use crate::flat::Frame;
use crate::sets::Sets;
use crate::watcher::Watcher;

pub fn solve(iceberg: &Iceberg, watcher: &mut impl Watcher) -> Fate {
    let mut coast = Coast::new(iceberg);
    let mut shape = Shape::new(iceberg, coast.frame);
    let mut year = 0;
    loop {
        if let Some(fate) = Fate::of(shape.pieces, year) {
            return fate;
        }
        year += 1;
        watcher.touch(year, coast.cells());
        let melted = coast.advance().unwrap_or_default();
        watcher.touch(year, melted);
        for &cell in melted {
            shape.remove(cell as usize);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Kind {
    Sea,
    Ice,
    Frame,
}

struct Shape {
    frame: Frame,
    kinds: Vec<Kind>,
    /// Waters join at corners too, because ice does not.
    waters: Sets,
    /// The waters other than the outer sea. Once there are none, `waters` needs no upkeep.
    lakes: usize,
    pieces: usize,
}

impl Shape {
    fn new(iceberg: &Iceberg, frame: Frame) -> Self {
        let kind = |height| if height > 0 { Kind::Ice } else { Kind::Sea };
        let kinds = frame.wrap(iceberg.heights(), Kind::Frame, kind);
        let (_, pieces) = Sets::of_pieces(frame, |cell| kinds[cell] == Kind::Ice);
        let (mut waters, mut count) = Sets::of_pieces(frame, |cell| kinds[cell] == Kind::Sea);
        for cell in frame.rows().flatten().filter(|&cell| kinds[cell] == Kind::Sea) {
            let above = cell - frame.width();
            for corner in [above - 1, above + 1] {
                if kinds[above] == Kind::Ice && kinds[corner] == Kind::Sea {
                    count -= usize::from(waters.join(cell, corner));
                }
            }
        }
        Self { frame, kinds, waters, lakes: count - 1, pieces }
    }

    fn remove(&mut self, cell: usize) {
        let [north, west, east, south] = self.frame.sides(cell);
        let ring = [north, north + 1, east, south + 1, south, south - 1, west, north - 1];
        let kinds = self.kinds.as_mut_slice();
        let mut ice = 0_u8;
        for (bit, &near) in ring.iter().enumerate() {
            ice |= u8::from(kinds[near] == Kind::Ice) << bit;
        }
        // The bits run clockwise, so the even ones are the sides:   7 0 1
        //                                                           6 . 2
        //                                                           5 4 3
        // Rotating right by 1 brings each side the corner after it, and by 2 the side after that.
        // Where both are ice, the arm goes on round the corner. Every other side of ice is the end
        // of an arm, so those are counted. The cell melts, so some side is sea and every arm ends.
        let arms = (ice & !(ice.rotate_right(1) & ice.rotate_right(2)) & 0b0101_0101).count_ones();
        kinds[cell] = Kind::Sea;
        self.pieces = self.pieces + arms as usize - 1;

        if self.lakes > 0 {
            self.waters.attach(cell, ring[ice.trailing_ones() as usize]);
            if arms > 1 {
                let seas = ring.into_iter().filter(|&near| kinds[near] == Kind::Sea);
                let opened = seas.filter(|&near| self.waters.join(cell, near)).count();
                self.lakes -= opened;
                self.pieces -= opened;
            }
        }
    }
}
