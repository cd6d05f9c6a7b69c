//! Looks for the grid of one size that costs a solver the most.

use meltgrid_grid::{Grid, Size};

use super::Check;
use super::search::on_large_stack;
use crate::Puzzle;
use crate::cases::vary::{Climb, Editor};
use crate::task::{Input, Task};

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
        mut cost: impl FnMut(&P::Grid) -> Cost,
    ) -> Option<(P::Grid, Cost)> {
        let sides = P::Grid::JUDGE.sides;
        let is_for_judge = sides.contains(&size.rows) && sides.contains(&size.cols);
        let grids = P::FAMILIES.iter().filter_map(|family| family.generate(size, self.seed));
        let allowed = grids.filter(|grid| !is_for_judge || grid.check_judge().is_ok());
        let mut starts = allowed.map(Input::from);
        let (input, highest) =
            self.climb(P::task(), &mut starts, &mut |input| cost(input.get()))?;
        Some((input.get::<P::Grid>().clone(), highest))
    }

    pub(super) fn climb<Cost: PartialOrd>(
        self,
        task: &dyn Task,
        starts: &mut dyn Iterator<Item = Input>,
        cost: &mut dyn FnMut(&Input) -> Cost,
    ) -> Option<(Input, Cost)> {
        let mut starts = starts.peekable();
        let form = task.form(Some(starts.peek()?));
        let mut climb = Climb::new(Editor::new(form), self.seed);
        on_large_stack(|| {
            for input in starts {
                climb.admit(input.clone(), (), cost(&input));
            }
            for _ in 0..self.cases {
                if let Some((input, ())) = climb.propose() {
                    climb.admit(input.clone(), (), cost(&input));
                }
            }
        });
        climb.into_best().map(|(input, (), cost)| (input, cost))
    }
}
