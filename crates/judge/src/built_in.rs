//! The built-in puzzles as problems.

use std::marker::PhantomData;

use meltgrid_grid::{Grid, Size};
use meltgrid_verify::{self as verify, Behaviour, Puzzle, Shrinker};

use crate::problem::{Batch, Case, Cases, Supply, Suspect};

/// How often each later family is drawn for each range of sizes.
const LATER_ROUNDS: u64 = 4;

/// A built-in puzzle, whose expected answers are proven.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn<P>(PhantomData<P>);

impl<P: Puzzle> BuiltIn<P> {
    /// The puzzle `P`.
    pub const fn new() -> Self {
        Self(PhantomData)
    }
}

impl<P: Puzzle> Default for BuiltIn<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Puzzle> Supply for BuiltIn<P> {
    type Input = P::Grid;

    fn size(&self, grid: &P::Grid) -> Size {
        grid.size()
    }

    fn expected(&self, grid: &P::Grid) -> Option<String> {
        Some(P::printed(P::expected(grid)).to_string())
    }

    fn smallest_size(&self) -> Size {
        Size::new(*P::Grid::JUDGE.sides.start(), *P::Grid::JUDGE.sides.start())
    }

    fn cases(&self, batch: Batch, seed: u64) -> Cases<'_, P::Grid> {
        let allowed = |side: usize| side.min(*P::Grid::JUDGE.sides.end());
        match batch {
            Batch::Samples => Box::new(std::iter::empty()),
            Batch::Tiny => {
                lazily(verify::Case::<P>::edge_cases().into_iter().chain(verify::Case::samples()))
            }
            Batch::Random { stage, longest_side } => {
                lazily((stage << 32..).map(move |index| {
                    verify::Case::<P>::random(seed, index, allowed(longest_side))
                }))
            }
            Batch::Thinnest => lazily(verify::Case::<P>::thinnest(seed)),
            Batch::Later { longest_side } => lazily((0..LATER_ROUNDS).flat_map(move |index| {
                verify::Case::<P>::random_of_later_families(seed, index, allowed(longest_side))
            })),
            Batch::Largest => lazily(verify::Case::<P>::largest(seed)),
        }
    }

    fn shrinker(&self, grid: P::Grid) -> Shrinker<P::Grid> {
        Shrinker::of_grid::<P>(grid)
    }

    fn suspects(&self, failing: &P::Grid, seen: Behaviour) -> Vec<Suspect<P::Grid>> {
        let mut all_probes = Vec::new();
        verify::diagnose::<P>(failing, seen, |probes| {
            all_probes.push(probes.to_vec());
            false
        });
        let mistakes = P::MISTAKES.iter().filter(|mistake| mistake.behaviour(failing) == seen);
        let suspect = |(probes, mistake): (_, &verify::Mistake<P>)| Suspect {
            name: mistake.name,
            explanation: mistake.explanation,
            probes,
        };
        all_probes.into_iter().zip(mistakes).map(suspect).collect()
    }
}

fn lazily<'a, P: Puzzle>(
    cases: impl IntoIterator<Item = verify::Case<P>> + 'a,
) -> Cases<'a, P::Grid> {
    Box::new(cases.into_iter().map(|case| {
        let (name, size) = (case.name().to_owned(), case.size());
        Case::lazy(name, size, move || Some(case.grid()).filter(|grid| grid.check_judge().is_ok()))
    }))
}
