//! Swans, by joining each cell to the water around it as it melts.
//!
//! Nothing is searched: the swans have met when their cells share a root.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use meltgrid_grid::Lake;

use super::thaw::{Surface, Thaw};
use crate::sets::Sets;

pub fn solve(lake: &Lake) -> u32 {
    let mut thaw = Thaw::new(lake);
    let frame = thaw.frame;
    let [first, second] = lake.swans().map(|swan| frame.index(swan));

    let (mut waters, _) = Sets::of_pieces(frame, |cell| thaw.surface[cell] == Surface::Water);
    let mut day = 0;
    while waters.root(first) != waters.root(second) {
        thaw.advance();
        for &cell in thaw.shore() {
            for side in frame.sides(cell as usize) {
                if thaw.surface[side] == Surface::Water {
                    waters.join(cell as usize, side);
                }
            }
        }
        day += 1;
    }
    day
}
