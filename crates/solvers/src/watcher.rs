//! Lets a caller see which cells a solver works on, at no cost when nobody looks.

use meltgrid_grid::{Position, Size};

use crate::flat::{Cell, Frame};

/// Hears of the cells that a solver takes up in a step, once it has set itself up.
pub trait Watcher {
    fn touch(&mut self, step: u32, cells: &[Cell]);
}

/// Nobody, for whom the calls compile to nothing.
impl Watcher for () {
    #[inline(always)]
    fn touch(&mut self, _: u32, _: &[Cell]) {}
}

/// Passes each cell on by its row and column.
pub struct Relay<F>(Frame, F);

impl<F> Relay<F> {
    pub fn new(size: Size, on_touch: F) -> Self {
        Self(Frame::around(size), on_touch)
    }
}

impl<F: FnMut(u32, Position)> Watcher for Relay<F> {
    fn touch(&mut self, step: u32, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.1(step, self.0.position(cell as usize)));
    }
}
