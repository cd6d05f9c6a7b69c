//! A generated input before it is made.

use std::fmt;

use meltgrid_grid::Size;

/// A family of a built-in puzzle, or a shape for a described one.
pub trait Named {
    /// The name on the command line.
    fn name(&self) -> &'static str;
}

/// An input that is cheap to hold. A puzzle draws the same input from it on every platform and in
/// every release.
#[derive(Debug)]
#[non_exhaustive]
pub struct Recipe<Shape: 'static> {
    /// Its shape.
    pub shape: &'static Shape,
    /// Its sides.
    pub size: Size,
    /// Picks the cells.
    pub seed: u64,
}

impl<Shape> Recipe<Shape> {
    /// A recipe for one input.
    pub fn new(shape: &'static Shape, size: Size, seed: u64) -> Self {
        Self { shape, size, seed }
    }
}

impl<Shape> Clone for Recipe<Shape> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Shape> Copy for Recipe<Shape> {}

impl<Shape: Named> fmt::Display for Recipe<Shape> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}, seed {}", self.shape.name(), self.size, self.seed)
    }
}
