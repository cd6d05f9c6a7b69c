//! Named, seeded kinds of input.

use std::marker::PhantomData;

use meltgrid_grid::{Cells, Size};

use crate::cases::dice::Dice;
use crate::cases::shapes;
use crate::sketch::Sketched;

/// A kind of input. Its name, a size and a seed give the same grid on every platform and in
/// every release.
///
/// ```
/// use meltgrid_verify::{Puzzle, Swans, grid::Size};
///
/// let solid = Swans::family("solid").unwrap();
/// assert_eq!(solid.generate(Size::new(2, 3), 1).unwrap().to_string(), "2 3\nLXX\nXXL\n");
/// assert!(solid.generate(Size::new(1, 1), 1).is_none());
/// ```
#[derive(Debug)]
pub struct Family<G> {
    /// The name on the command line.
    pub name: &'static str,
    /// The faults that it brings out.
    pub exposes: &'static str,
    /// The size at which it is hardest within the judge's constraints.
    pub full_size: Size,
    fit: Fit,
    /// Draws the cells inside the border.
    draw: fn(&mut Dice, Size) -> Cells,
    grid: PhantomData<G>,
}

/// The sizes at which a family keeps its shape, border included.
#[derive(Clone, Copy, Debug)]
pub enum Fit {
    /// The shorter and the longer side are at least these.
    AtLeast(usize, usize),
    Row,
    Column,
}

impl<G: Sketched> Family<G> {
    pub(crate) const fn new(
        name: &'static str,
        draw: fn(&mut Dice, Size) -> Cells,
        fit: Fit,
        full_size: Size,
        exposes: &'static str,
    ) -> Self {
        Self { name, exposes, full_size, fit, draw, grid: PhantomData }
    }

    /// Whether its grids are always one row, or always one column.
    pub fn is_a_line(&self) -> bool {
        matches!(self.fit, Fit::Row | Fit::Column)
    }

    /// The size closest to the given one at which the family can be drawn.
    pub fn nearest_size(&self, size: Size) -> Size {
        match self.fit {
            Fit::Row => Size::new(1, size.cols.max(2)),
            Fit::Column => Size::new(size.rows.max(2), 1),
            Fit::AtLeast(short, long) if size.rows <= size.cols => {
                Size::new(size.rows.max(short), size.cols.max(long))
            }
            Fit::AtLeast(short, long) => Size::new(size.rows.max(long), size.cols.max(short)),
        }
    }

    /// The family's grid for a size and a seed; `None` if it cannot be drawn at exactly that size.
    pub fn generate(&self, size: Size, seed: u64) -> Option<G> {
        if size.check().is_err() || self.nearest_size(size) != size {
            return None;
        }
        let inner = Size::new(size.rows - 2 * G::MARGIN, size.cols - 2 * G::MARGIN);
        let mut cells = (self.draw)(&mut Dice::new(seed, 0), inner);
        if G::MARGIN > 0 {
            cells = shapes::placed(&cells, size, G::MARGIN);
        }
        Some(G::from_cells(&cells).expect("families draw valid grids"))
    }
}
