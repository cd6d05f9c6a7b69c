//! Looks for the grid of one size that costs a solver the most.

use std::sync::Arc;

use crate::cases::vary::{Climb, Editor};
use meltgrid_grid::{Grid, MAX_SIDE, Size};

use super::{Check, on_large_stack};
use crate::described::{Board, Description, Recipe};
use crate::form::Grids;
use crate::{Case, Puzzle};

impl Check {
    /// The costliest grid of one size that was found, and its cost; `None` if no family fits the size.
    ///
    /// Every family is tried, and then the costliest grids are changed at random, once for each of
    /// the [`cases`](Self::cases). If the judge allows the size, it allows every grid that is tried.
    /// A count of steps makes a better cost than a time, since noise misleads the climb.
    ///
    /// ```
    /// use meltgrid_verify::{Check, Puzzle, Swans, grid::Size};
    ///
    /// let (lake, days) = Check::new().costliest::<Swans, _>(Size::new(1, 9), Swans::solve).unwrap();
    /// assert_eq!((lake.to_string().as_str(), days), ("1 9\nLXXXXXXXL\n", 4));
    /// ```
    pub fn costliest<P: Puzzle, Cost: PartialOrd>(
        self,
        size: Size,
        cost: impl FnMut(&P::Grid) -> Cost,
    ) -> Option<(P::Grid, Cost)> {
        size.check().ok()?;
        let is_for_judge =
            [size.rows, size.cols].iter().all(|side| P::Grid::JUDGE.sides.contains(side));
        let fitting = P::FAMILIES.iter().filter(|family| family.fits(size));
        let mut starts = fitting
            .map(|family| Case::<P>::drawn(family, size, self.seed).grid())
            .filter(|grid| !is_for_judge || grid.check_judge().is_ok())
            .peekable();
        let form = Grids::<P>::like(starts.peek()?, 1..=MAX_SIDE);
        self.climb(Editor::new(Arc::new(form)), starts, cost)
    }

    /// The same for a described puzzle, at the nearest size that it allows; `None` if its
    /// [rule](Description::with_rule) refuses every shape.
    ///
    /// # Panics
    ///
    /// If the description names a validator and has no rule in its place.
    #[track_caller]
    pub fn costliest_board<Cost: PartialOrd>(
        self,
        puzzle: &Description,
        size: Size,
        cost: impl FnMut(&Board) -> Cost,
    ) -> Option<(Board, Cost)> {
        assert!(!puzzle.lacks_its_validator(), "{}", Description::NO_VALIDATOR);
        let recipes = [puzzle.largest(self.seed), puzzle.largest_of_later_shapes(self.seed, 4)];
        let boards = (recipes.into_iter().flatten())
            .map(|recipe| puzzle.draw(Recipe::new(recipe.shape, size, recipe.seed)));
        let editor = Editor::new(Arc::new(puzzle.clone()));
        self.climb(editor, boards.filter(|board| puzzle.allows(board)), cost)
    }

    fn climb<Input, Cost: PartialOrd>(
        self,
        editor: Editor<Input>,
        mut starts: impl Iterator<Item = Input>,
        mut cost: impl FnMut(&Input) -> Cost,
    ) -> Option<(Input, Cost)> {
        let (mut climb, mut changes) = (Climb::new(editor, self.seed), 0..self.cases);
        on_large_stack(|| {
            while let Some(input) =
                starts.next().or_else(|| changes.find_map(|_| Some(climb.propose()?.0)))
            {
                let amount = cost(&input);
                climb.admit(input, (), amount);
            }
        });
        climb.into_best().map(|(input, (), cost)| (input, cost))
    }
}
