//! Lets a caller see what a solver does, at no cost when nobody looks.

use meltgrid_grid::Position;

/// One thing that a plain solver does. Its model in Lean must do the same things, in the same order.
///
/// A cell is named by its number in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The solver starts to work out this day or year, or to undo it.
    Step(usize),
    /// The cell becomes water or sea.
    Melts(usize),
    /// A search takes the cell from its queue.
    Reaches(usize),
    /// The sets of a cell and of its side were two, and are now one.
    Merges(usize, usize),
    /// With a year undone, so many cells were missed, or there are so many pieces.
    Counts(usize),
    /// In the end, the first cell has the second as its parent in the disjoint sets.
    Points(usize, usize),
}

/// Hears what a solver does. A call that it does not listen to compiles to nothing.
pub trait Watcher {
    /// A tuned solver takes up these cells in a step, once it has set itself up.
    #[inline(always)]
    fn touch(&mut self, _step: u32, _cells: impl Iterator<Item = Position>) {}

    /// A plain solver has done this.
    #[inline(always)]
    fn note(&mut self, _event: Event) {}
}

/// Nobody.
impl Watcher for () {}

impl Watcher for &mut dyn FnMut(u32, Position) {
    fn touch(&mut self, step: u32, cells: impl Iterator<Item = Position>) {
        cells.for_each(|cell| self(step, cell));
    }
}

impl Watcher for Vec<Event> {
    fn note(&mut self, event: Event) {
        self.push(event);
    }
}
