//! Shrinking the grids of a [`Puzzle`].

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use crate::cases::shrink::{Shrinker, Shrinks};
use meltgrid_grid::{Cheese, Iceberg, Lake};

use crate::form::Grids;
use crate::{Cheeses, Icebergs, Puzzle, Swans};

/// Shrinks a grid on which `still_fails` is true. If the grid is within the judge's constraints,
/// so is every candidate. The result is the last candidate that failed.
///
/// ```
/// use meltgrid_verify::{Puzzle, Swans, grid::Size, shrink};
///
/// let lake = Swans::family("solid").unwrap().generate(Size::new(1, 300), 1)?;
/// let smallest = shrink::<Swans>(lake, |lake| Swans::solve(lake) >= 2);
/// assert_eq!(smallest.to_string(), "1 5\nLXXXL\n");
/// # Ok::<(), meltgrid_verify::SizeError>(())
/// ```
pub fn shrink<P: Puzzle>(grid: P::Grid, mut still_fails: impl FnMut(&P::Grid) -> bool) -> P::Grid {
    let never_stop = |grid: &P::Grid| ControlFlow::<(), bool>::Continue(still_fails(grid));
    shrink_while::<P, ()>(grid, never_stop).0
}

/// Like [`shrink`], but the closure may break off. Its reason comes back with the best grid so far.
pub fn shrink_while<P: Puzzle, Reason>(
    grid: P::Grid,
    mut still_fails: impl FnMut(&P::Grid) -> ControlFlow<Reason, bool>,
) -> (P::Grid, Option<Reason>) {
    let mut shrinker = Shrinker::of_grid::<P>(grid);
    while let Some(candidate) = shrinker.candidate() {
        match still_fails(candidate) {
            ControlFlow::Continue(true) => shrinker.keep(),
            ControlFlow::Continue(false) => {}
            ControlFlow::Break(reason) => return (shrinker.best().clone(), Some(reason)),
        }
    }
    (shrinker.best().clone(), None)
}

impl Shrinks<Lake> for Swans {
    fn shrinker(lake: Lake, sides: RangeInclusive<usize>) -> Shrinker<Lake> {
        shrinker::<Self>(lake, sides)
    }
}

impl Shrinks<Iceberg> for Icebergs {
    fn shrinker(iceberg: Iceberg, sides: RangeInclusive<usize>) -> Shrinker<Iceberg> {
        shrinker::<Self>(iceberg, sides)
    }
}

impl Shrinks<Cheese> for Cheeses {
    fn shrinker(cheese: Cheese, sides: RangeInclusive<usize>) -> Shrinker<Cheese> {
        shrinker::<Self>(cheese, sides)
    }
}

fn shrinker<P: Puzzle>(grid: P::Grid, sides: RangeInclusive<usize>) -> Shrinker<P::Grid> {
    Shrinker::new(Arc::new(Grids::<P>::like(&grid, sides)), grid)
}
