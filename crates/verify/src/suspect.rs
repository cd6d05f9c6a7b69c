//! How to recognise known mistakes from a program's answers.

use meltgrid_grid::Grid;

use crate::mistake::Flaws;
use crate::{Behaviour, Case, Mistake, Puzzle};

/// Every known mistake shrinks to far less, and larger grids are slow to simulate.
const LARGEST_EXPLAINED: usize = 2500;

/// One known mistake, or two at once, that a program might have.
#[derive(Clone, Copy, Debug)]
pub struct Suspect<P: Puzzle> {
    first: &'static Mistake<P>,
    second: Option<&'static Mistake<P>>,
}

impl<P: Puzzle> Suspect<P> {
    /// Every mistake on its own, and then every pair that one program can have.
    pub fn all() -> Vec<Self> {
        let singles = P::MISTAKES.iter().map(|first| Self { first, second: None });
        let combining: Vec<&Mistake<P>> =
            P::MISTAKES.iter().filter(|mistake| mistake.flaws != Flaws::NONE).collect();
        let pairs = combining.iter().enumerate().flat_map(|(index, &first)| {
            combining[index + 1..].iter().map(move |&second| Self { first, second: Some(second) })
        });
        singles.chain(pairs).collect()
    }

    /// Its one or two mistakes.
    pub fn mistakes(self) -> impl Iterator<Item = &'static Mistake<P>> {
        [self.first].into_iter().chain(self.second)
    }

    /// What such a program does; `None` if the grid is too large to simulate.
    pub fn behaviour(self, grid: &P::Grid) -> Option<Behaviour> {
        let flaws = self.mistakes().fold(Flaws::NONE, |flaws, mistake| flaws.and(mistake.flaws));
        (grid.size().area() <= LARGEST_EXPLAINED).then(|| (self.first.run)(grid, flaws))
    }

    /// A few dozen small inputs, with what such a program does on each. They include inputs where it
    /// goes wrong, inputs where it does not, and inputs that set it apart from each other mistake.
    pub fn telling_inputs(self) -> Vec<(P::Grid, Behaviour)> {
        let cases = Case::<P>::edge_cases().into_iter().chain(Case::samples());
        let mut pool: Vec<(P::Grid, Behaviour)> = Vec::new();
        for grid in
            cases.chain((0..600).map(|index| Case::random(1, index, 16))).map(|case| case.grid())
        {
            if pool.iter().all(|(other, _)| *other != grid) {
                pool.extend(self.behaviour(&grid).map(|predicted| (grid, predicted)));
            }
        }

        let mut chosen = Vec::new();
        // The pool starts with tiny inputs and ends with random ones; both ends have a say.
        let mut choose = |count: usize, tells: &dyn Fn(&P::Grid, Behaviour) -> bool| {
            let telling = || (0..pool.len()).filter(|&index| tells(&pool[index].0, pool[index].1));
            chosen.extend(telling().take(count).chain(telling().rev().take(count)));
        };
        let is_right = |grid: &P::Grid, predicted: Behaviour| {
            predicted == Behaviour::Prints(P::printed(P::expected(grid)))
        };
        choose(4, &|grid, predicted| !is_right(grid, predicted));
        for other in P::MISTAKES {
            choose(1, &|grid, predicted| {
                other.shows_on(grid) && other.behaviour(grid) != predicted
            });
            // A program with another symptom is told apart only by where it is right.
            choose(1, &|grid, predicted| other.shows_on(grid) == is_right(grid, predicted));
        }
        for answer in 0..8 {
            choose(1, &|_, predicted| predicted == Behaviour::Prints(answer));
        }
        chosen.sort_unstable();
        chosen.dedup();
        chosen.into_iter().map(|index| pool[index].clone()).collect()
    }
}

/// Names the mistake of a program that behaved as `seen` on `failing`, if the evidence is complete.
///
/// `behaves_as` runs the program on a suspected mistake's [telling inputs](Suspect::telling_inputs),
/// and says whether it did on all of them what that mistake would.
pub fn diagnose<P: Puzzle>(
    failing: &P::Grid,
    seen: Behaviour,
    mut behaves_as: impl FnMut(&[(P::Grid, Behaviour)]) -> bool,
) -> Option<&'static Mistake<P>> {
    P::MISTAKES.iter().find(|&first| {
        let suspect = Suspect { first, second: None };
        suspect.behaviour(failing) == Some(seen) && behaves_as(&suspect.telling_inputs())
    })
}
