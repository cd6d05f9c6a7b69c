//! Makes a failing input smaller while it keeps failing.
//!
//! Every edit is tried on the whole grid, then on its halves, its quarters and so on down to
//! single lines and cells, so the bulk goes in the first few calls. A call may cost the start of
//! a JVM: no grid is offered twice, and none that is invalid.

mod edits;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use meltgrid_grid::{Cells, Grid, Size};

use self::edits::Edit;
use crate::puzzle::with_border;
use crate::{Case, Puzzle, shapes};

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
    still_fails: impl FnMut(&P::Grid) -> ControlFlow<Reason, bool>,
) -> (P::Grid, Option<Reason>) {
    let mut shrinker = Shrinker::<P, _>::new(grid, still_fails);
    let reason = shrinker.run().break_value();
    (shrinker.best, reason)
}

struct Shrinker<P: Puzzle, Test> {
    best: P::Grid,
    /// The best grid's cells inside the border.
    inner: Cells,
    for_judge: bool,
    tried: HashSet<u64>,
    hasher: RandomState,
    still_fails: Test,
}

impl<P: Puzzle, Reason, Test: FnMut(&P::Grid) -> ControlFlow<Reason, bool>> Shrinker<P, Test> {
    fn new(best: P::Grid, still_fails: Test) -> Self {
        let (inner, for_judge) = (inside::<P>(&best), best.check_judge().is_ok());
        Self {
            best,
            inner,
            for_judge,
            tried: HashSet::new(),
            hasher: RandomState::new(),
            still_fails,
        }
    }

    fn run(&mut self) -> ControlFlow<Reason> {
        while self.sweep()? || self.jump_to_edge_case()? {}
        ControlFlow::Continue(())
    }

    /// Tries every edit at every scale; true if any was kept.
    fn sweep(&mut self) -> ControlFlow<Reason, bool> {
        // Halving comes first, because a thin grid is the smallest home of most faults that need size.
        let mut improved = self.try_in_parts(Edit::DeleteRows, 2)?
            | self.try_in_parts(Edit::DeleteCols, 2)?
            | self.peel()?;
        let mut parts = 1;
        while parts < 2 * self.inner.size().area() {
            for edit in Edit::ANYWHERE {
                improved |= self.try_in_parts(edit, parts)?;
            }
            parts *= 2;
        }
        ControlFlow::Continue(improved)
    }

    fn peel(&mut self) -> ControlFlow<Reason, bool> {
        let mut improved = false;
        let mut depth = usize::MAX;
        loop {
            depth = depth.min(Edit::Peel.extent(self.inner.size())).div_ceil(2);
            if depth == 0 {
                return ControlFlow::Continue(improved);
            }
            if let Some(peeled) = Edit::Peel.apply(&self.inner, 0..depth, P::MARKER)
                && self.offer(peeled)?
            {
                improved = true;
            } else if depth == 1 {
                depth = 0;
            }
        }
    }

    fn try_in_parts(&mut self, edit: Edit, parts: usize) -> ControlFlow<Reason, bool> {
        let mut improved = false;
        let mut start = 0;
        loop {
            let extent = edit.extent(self.inner.size());
            if start >= extent || parts > edit.most_parts(self.inner.size()) {
                return ControlFlow::Continue(improved);
            }
            let end = extent.min(start + extent.div_ceil(parts));
            if let Some(edited) = edit.apply(&self.inner, start..end, P::MARKER)
                && self.offer(edited)?
            {
                improved = true;
            } else {
                start = end;
            }
        }
    }

    /// Edits can get stuck a few cells short of a known tiny input that fails too.
    fn jump_to_edge_case(&mut self) -> ControlFlow<Reason, bool> {
        for case in Case::<P>::edge_cases() {
            if self.offer(inside::<P>(&case.grid()))? {
                return ControlFlow::Continue(true);
            }
        }
        ControlFlow::Continue(false)
    }

    /// Keeps the cells if they are valid, simpler, new and still failing.
    fn offer(&mut self, mut inner: Cells) -> ControlFlow<Reason, bool> {
        if self.for_judge && P::Grid::JUDGE.one_piece {
            inner = shapes::largest_piece(&inner);
        }
        if weight(&inner) >= weight(&self.inner) {
            return ControlFlow::Continue(false);
        }
        let cells = with_border::<P>(&inner);
        let is_new = self.tried.insert(self.hasher.hash_one(&cells));
        let grid = P::Grid::from_cells(&cells).ok();
        match grid.filter(|grid| is_new && (!self.for_judge || grid.check_judge().is_ok())) {
            Some(grid) if (self.still_fails)(&grid)? => {
                (self.best, self.inner) = (grid, inner);
                ControlFlow::Continue(true)
            }
            _ => ControlFlow::Continue(false),
        }
    }
}

/// Falls with every edit that is kept, so shrinking ends: fewer cells, then lower values, then
/// high values nearer the start.
fn weight(cells: &Cells) -> (usize, u64, std::cmp::Reverse<&[u8]>) {
    let sum = cells.values().iter().map(|&value| u64::from(value)).sum();
    (cells.size().area(), sum, std::cmp::Reverse(cells.values()))
}

fn inside<P: Puzzle>(grid: &P::Grid) -> Cells {
    let (cells, margin) = (grid.to_cells(), P::MARGIN);
    let [rows, cols] =
        [grid.size().rows, grid.size().cols].map(|side| side.saturating_sub(2 * margin));
    Cells::from_fn(Size::new(rows, cols), |(row, col)| cells[(row + margin, col + margin)])
}
