//! Known mistakes as faulty solvers.

use crate::task::{Behaviour, Flaws};

/// A mistake of logic that people really make in a puzzle whose grid is `G`.
///
/// ```
/// use meltgrid_verify::{Behaviour, Puzzle, Swans};
///
/// let mistake = Swans::MISTAKES.iter().find(|m| m.name == "swans-melt-nothing").unwrap();
/// assert_eq!(mistake.behaviour(&"LXL".parse()?), Behaviour::Hangs);
/// # Ok::<(), meltgrid_verify::grid::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Mistake<G> {
    /// Its name in reports.
    pub name: &'static str,
    /// A tiny input on which it shows.
    pub(crate) sketch: &'static str,
    pub(crate) flaws: Flaws,
    pub(crate) run: fn(&G, Flaws) -> Behaviour,
}

impl<G> Mistake<G> {
    pub(crate) const fn new(
        name: &'static str,
        sketch: &'static str,
        flaws: Flaws,
        run: fn(&G, Flaws) -> Behaviour,
    ) -> Self {
        Self { name, sketch, flaws, run }
    }

    /// What a program with this mistake, and no other, does. The simulation is naive.
    pub fn behaviour(&self, grid: &G) -> Behaviour {
        (self.run)(grid, self.flaws)
    }
}
