//! Strategies for [`proptest`], behind the feature of that name.
//!
//! A failing grid loses rows, columns and cells, and stays valid.
//! Here a solver forgets that the swans may already have met:
//!
//! ```should_panic
//! use meltgrid_verify::{Puzzle, Swans, strategies::grids};
//! use proptest::prelude::*;
//!
//! # let my_solver = |lake: &_| Swans::solve(lake).max(1);
//! proptest!(|(lake in grids::<Swans>(1..=100))| {
//!     // minimal failing input: 1 2, LL
//!     prop_assert_eq!(my_solver(&lake), Swans::expected(&lake));
//! });
//! ```

#[cfg(feature = "described")]
mod boards;
mod tree;

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::Arc;

use meltgrid_grid::{MAX_SIDE, Size};
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::{Reason, TestRunner};
use rand::{Rng, RngExt};

#[cfg(feature = "described")]
pub use self::boards::{Boards, boards};
pub use self::tree::Tree;
use crate::cases::dice::Dice;
use crate::{Case, Family, Puzzle, form};

/// Grids of every family, with each side drawn on its own from `sides`: half the time evenly, and
/// half the time evenly by magnitude, so that thin, oblong and tiny grids all occur. One side in four
/// then moves to within one cell of a multiple of 16 or 64, where vectors and words end.
///
/// Shrinking keeps the sides in that range, and an iceberg in one piece. A range that goes past the
/// judge's [constraints](meltgrid_grid::Grid::JUDGE) gives grids that do too.
pub fn grids<P: Puzzle>(sides: RangeInclusive<usize>) -> Grids<P> {
    Grids { family: None, sides, puzzle: PhantomData }
}

/// Like [`grids`], for the one family of that name. An unknown name fails the test.
pub fn family<P: Puzzle>(name: &str, sides: RangeInclusive<usize>) -> Grids<P> {
    Grids { family: Some(name.into()), sides, puzzle: PhantomData }
}

/// The grids of any strategy, shrunk by rows, columns and cells instead of in its own way.
pub fn shrinking<P: Puzzle, S: Strategy<Value = P::Grid>>(grids: S) -> Shrinking<P, S> {
    Shrinking { grids, puzzle: PhantomData }
}

/// The strategy of [`grids`] and [`family`].
#[derive(Clone, Debug)]
#[must_use = "a strategy does nothing until a test draws from it"]
pub struct Grids<P> {
    family: Option<String>,
    sides: RangeInclusive<usize>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Grids<P> {
    /// The case that the strategy draws next, for a test that wants to know its family and seed.
    pub fn case(&self, runner: &mut TestRunner) -> Result<Case<P>, Reason> {
        let sides = (*self.sides.start()).max(1)..=(*self.sides.end()).min(MAX_SIDE);
        let within = |size: Size| sides.contains(&size.rows) && sides.contains(&size.cols);
        let named: Vec<&'static Family<P::Grid>> = match &self.family {
            Some(name) => {
                vec![P::family(name).ok_or_else(|| format!("{} has no family `{name}`", P::NAME))?]
            }
            None => P::FAMILIES.iter().collect(),
        };
        let smallest = Size::new(*sides.start(), *sides.start());
        let fitting: Vec<&'static Family<P::Grid>> =
            named.into_iter().filter(|family| within(family.nearest_size(smallest))).collect();
        if fitting.is_empty() {
            return Err(format!("no such grid of {} has sides in {:?}", P::NAME, self.sides).into());
        }

        let family = fitting[runner.rng().random_range(..fitting.len())];
        let mut dice = Dice::new(runner.rng().next_u64(), 0);
        let size = Size::new(side(&mut dice, &sides), side(&mut dice, &sides));
        Ok(Case::drawn(family, size, dice.seed()))
    }
}

fn side(dice: &mut Dice, sides: &RangeInclusive<usize>) -> usize {
    let side = dice.spread(sides.clone());
    let block = dice.one_of(&[16, 64]);
    let at_an_edge = side.next_multiple_of(block) - 1 + dice.below(3);
    if dice.per_mille(250) && sides.contains(&at_an_edge) { at_an_edge } else { side }
}

impl<P: Puzzle> Strategy for Grids<P> {
    type Tree = Tree<P::Grid>;
    type Value = P::Grid;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let sides = self.sides.clone();
        let grid = self.case(runner)?.grid();
        Ok(Tree::new(
            grid.into(),
            Arc::new(move |input| Arc::new(form::Grids::<P>::like(input.get(), sides.clone()))),
        ))
    }
}

/// The strategy of [`shrinking`].
#[derive(Clone, Debug)]
#[must_use = "a strategy does nothing until a test draws from it"]
pub struct Shrinking<P, S> {
    grids: S,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle, S: Strategy<Value = P::Grid>> Strategy for Shrinking<P, S> {
    type Tree = Tree<P::Grid>;
    type Value = P::Grid;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let grid = self.grids.new_tree(runner)?.current();
        Ok(Tree::new(grid.into(), Arc::new(|input| P::task().form(Some(input)))))
    }
}
