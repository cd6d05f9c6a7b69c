//! The built-in puzzles as problems.

use std::marker::PhantomData;
use std::sync::Arc;

use crate::{Message, message};
use meltgrid_grid::{Grid, Size};
use meltgrid_verify::cases::vary::Editor;
use meltgrid_verify::{self as verify, Behaviour, Puzzle, Shrinker};

use crate::problem::{Batch, Case, Cases, Origin, Supply, Suspect};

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

    fn parse(&self, text: &str) -> Result<P::Grid, String> {
        let reading = meltgrid_grid::Reader::new().read(text.as_bytes());
        reading.map(|reading| reading.grid).map_err(|fault| fault.to_string())
    }

    fn smallest_size(&self) -> Size {
        Size::new(*P::Grid::JUDGE.sides.start(), *P::Grid::JUDGE.sides.start())
    }

    fn longest_sides(&self) -> Size {
        Size::new(*P::Grid::JUDGE.sides.end(), *P::Grid::JUDGE.sides.end())
    }

    /// Where the judge limits the number of solid cells, it leaves time for a search in every step.
    fn usual_growth(&self) -> f64 {
        if P::Grid::JUDGE.solid_cells.is_some() { 1.5 } else { 1.0 }
    }

    /// A solid grid lasts the most steps, so a search that restarts in each does the most harm there.
    fn slowest_family(&self) -> Option<&'static str> {
        Some("solid")
    }

    fn exposes(&self, family: &str) -> Option<Message> {
        Some(message!(
            "exposes",
            key = format!("{}-{family}", P::NAME),
            english = P::family(family)?.exposes
        ))
    }

    fn conditions(&self, grid: &P::Grid) -> Vec<(&'static str, bool)> {
        P::conditions(grid)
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
            Batch::Largest | Batch::Rivals => lazily(verify::Case::<P>::largest(seed)),
            Batch::TestSet => lazily(verify::Case::<P>::test_set(seed)),
        }
    }

    fn resized(&self, origin: &Origin, size: Size) -> Option<Case<P::Grid>> {
        lazily([verify::Case::drawn(P::family(&origin.name)?, size, origin.seed?)]).next()
    }

    fn shrinker(&self, grid: P::Grid) -> Shrinker<P::Grid> {
        Shrinker::of_grid::<P>(grid)
    }

    fn editor(&self) -> Editor<P::Grid> {
        Editor::new(Arc::new(verify::Grids::<P>::for_judge()))
    }

    fn suspects(&self) -> Vec<Box<dyn Suspect<P::Grid>>> {
        verify::Suspect::<P>::all().into_iter().map(|suspect| Box::new(suspect) as _).collect()
    }
}

impl<P: Puzzle> Suspect<P::Grid> for verify::Suspect<P> {
    fn mistakes(&self) -> Vec<(&'static str, Message)> {
        let explained = |mistake: &verify::Mistake<P>| {
            let key = format!("{}-{}", P::NAME, mistake.name);
            (mistake.name, message!("mistake", key = key, english = mistake.explanation))
        };
        Self::mistakes(*self).map(explained).collect()
    }

    fn behaviour(&self, grid: &P::Grid) -> Option<Behaviour> {
        Self::behaviour(*self, grid)
    }

    fn telling_inputs(&self) -> Vec<P::Grid> {
        Self::telling_inputs(*self).into_iter().map(|(grid, _)| grid).collect()
    }
}

fn lazily<'a, P: Puzzle>(
    cases: impl IntoIterator<Item = verify::Case<P>> + 'a,
) -> Cases<'a, P::Grid> {
    Box::new(cases.into_iter().map(|case| {
        let (name, size, seed) = (case.name().to_owned(), case.size(), case.seed());
        let make = move || Some(case.grid()).filter(|grid| grid.check_judge().is_ok());
        Case::named(name, size, make).drawn_with(seed, P::NAME)
    }))
}
