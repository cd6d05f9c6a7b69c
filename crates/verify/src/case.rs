//! A case of a built-in puzzle, with its grid's own type.

use std::fmt;
use std::marker::PhantomData;

use meltgrid_grid::Size;

use crate::task::{self, Recipe, choice};
use crate::{Family, Puzzle};

/// An input that is cheap to hold and says where it came from.
///
/// ```
/// use meltgrid_verify::{Case, Puzzle, Swans, grid::Size};
///
/// let case = &Case::<Swans>::worst(Size::new(1, 9))[0];
/// assert_eq!((case.name(), Swans::solve(&case.grid())), ("solid", 4));
/// ```
#[derive(Clone, Debug)]
pub struct Case<P>(pub(crate) Box<task::Case>, PhantomData<P>);

impl<P: Puzzle> Case<P> {
    /// A family's grid, at the nearest size that fits it.
    pub fn drawn(family: &Family<P::Grid>, size: Size, seed: u64) -> Self {
        Self::of_family(family.name, size, seed)
    }

    /// The families that are slowest for one of our solvers, to time another against them. They
    /// are drawn at the nearest size that fits, which may be past the judge's constraints.
    pub fn worst(size: Size) -> Vec<Self> {
        P::WORST.iter().map(|name| Self::of_family(name, size, 1)).collect()
    }

    pub(crate) fn of_family(name: &str, size: Size, seed: u64) -> Self {
        let family = P::task().facts().family(name).expect("the tables name real families");
        task::Case::drawn(choice::resized(P::task(), Recipe { family, size, seed }, size)).into()
    }

    /// The family's name, or the given one.
    pub fn name(&self) -> &str {
        &self.0.origin.name
    }

    /// The grid's sides.
    pub fn size(&self) -> Size {
        self.0.origin.size
    }

    /// The seed that the family was drawn with.
    pub fn seed(&self) -> Option<u64> {
        Some(self.0.origin.recipe?.seed)
    }

    /// Makes the grid.
    pub fn grid(&self) -> P::Grid {
        let drawn = self.0.origin.recipe.map(|recipe| P::task().draw(recipe));
        let input = drawn.as_ref().or(self.0.input.as_ref());
        input.expect("a case has an input or a recipe").get::<P::Grid>().clone()
    }
}

#[doc(hidden)]
impl<P> From<task::Case> for Case<P> {
    fn from(case: task::Case) -> Self {
        Self(Box::new(case), PhantomData)
    }
}

impl<P> fmt::Display for Case<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.origin.fmt(f)
    }
}
