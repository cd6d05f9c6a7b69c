//! Known mistakes as faulty solvers, and how to recognise one from a program's answers.

use meltgrid_grid::Grid;

use crate::puzzle::sketch;
use crate::{Case, Puzzle};

/// What a program does with an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Behaviour {
    /// It prints this number.
    Prints(u32),
    /// It never ends.
    Hangs,
}

/// A mistake of logic that people really make.
///
/// ```
/// use meltgrid_verify::{Behaviour, Puzzle, Swans};
///
/// let mistake = Swans::MISTAKES.iter().find(|m| m.name == "swans-melt-nothing").unwrap();
/// assert_eq!(mistake.behaviour(&"LXL".parse()?), Behaviour::Hangs);
/// # Ok::<(), meltgrid_verify::grid::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Mistake<P: Puzzle> {
    /// Its name in reports.
    pub name: &'static str,
    /// What goes wrong and how to mend it, for the program's author.
    pub explanation: &'static str,
    pub(crate) sketch: &'static str,
    pub(crate) run: fn(&P::Grid) -> Behaviour,
}

impl<P: Puzzle> Mistake<P> {
    /// What a program with this mistake, and no other, does. The simulation is naive.
    pub fn behaviour(&self, grid: &P::Grid) -> Behaviour {
        (self.run)(grid)
    }

    /// Whether the mistake shows on this input.
    pub fn shows_on(&self, grid: &P::Grid) -> bool {
        self.behaviour(grid) != Behaviour::Prints(P::printed(P::expected(grid)))
    }

    /// A tiny input on which it shows.
    pub fn witness(&self) -> P::Grid {
        sketch::<P>(self.sketch)
    }
}

/// Every known mistake shrinks to far less, and larger grids are slow to simulate.
const LARGEST_EXPLAINED: usize = 2500;

/// Names the mistake of a program that behaved as `seen` on `failing`, if the evidence is complete.
///
/// `behaves_as` runs the program on a few dozen telling inputs, and says whether it did on all of
/// them what the suspected mistake would. They include inputs where that mistake shows, inputs
/// where it does not, and inputs that set it apart from each other mistake.
pub fn diagnose<P: Puzzle>(
    failing: &P::Grid,
    seen: Behaviour,
    mut behaves_as: impl FnMut(&[(P::Grid, Behaviour)]) -> bool,
) -> Option<&'static Mistake<P>> {
    if failing.size().area() > LARGEST_EXPLAINED {
        return None;
    }
    let cases = Case::<P>::edge_cases().into_iter().chain(Case::samples());
    let mut pool: Vec<P::Grid> = Vec::new();
    for grid in
        cases.chain((0..600).map(|index| Case::random(1, index, 16))).map(|case| case.grid())
    {
        if !pool.contains(&grid) {
            pool.push(grid);
        }
    }
    let mut suspects = P::MISTAKES.iter().filter(|mistake| mistake.behaviour(failing) == seen);
    suspects.find(|suspect| behaves_as(&telling_inputs(suspect, &pool)))
}

fn telling_inputs<P: Puzzle>(suspect: &Mistake<P>, pool: &[P::Grid]) -> Vec<(P::Grid, Behaviour)> {
    let predicted: Vec<Behaviour> = pool.iter().map(|grid| suspect.behaviour(grid)).collect();
    let mut chosen = Vec::new();
    // The pool starts with tiny inputs and ends with random ones; both ends have a say.
    let mut choose = |count: usize, tells: &dyn Fn(usize) -> bool| {
        chosen.extend((0..pool.len()).filter(|&index| tells(index)).take(count));
        chosen.extend((0..pool.len()).rev().filter(|&index| tells(index)).take(count));
    };
    choose(4, &|index| suspect.shows_on(&pool[index]));
    for other in P::MISTAKES {
        choose(1, &|index| {
            other.shows_on(&pool[index]) && other.behaviour(&pool[index]) != predicted[index]
        });
    }
    for answer in 0..8 {
        choose(1, &|index| predicted[index] == Behaviour::Prints(answer));
    }
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().map(|index| (pool[index].clone(), predicted[index])).collect()
}
