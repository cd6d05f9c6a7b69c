//! The grids of a [`Puzzle`], as the code that edits them sees them.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use crate::cases::draft::Draft;
use crate::cases::form::{CellKind, Form};
use crate::cases::shapes;
use meltgrid_grid::{Cells, Grid, Size};

use crate::Puzzle;
use crate::cases::Input;
use crate::sketch::Sketched;
use crate::task::choice;

/// The form of a built-in puzzle's inputs.
pub struct Grids<P> {
    for_judge: bool,
    one_piece: bool,
    sides: RangeInclusive<usize>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Grids<P> {
    /// The grids with sides in a range that keep each of the judge's constraints that this one keeps.
    pub fn like(grid: &P::Grid, sides: RangeInclusive<usize>) -> Self {
        let pieces = || grid.to_cells().pieces(|value| value != 0).values().iter().copied().max();
        Self {
            for_judge: grid.check_judge().is_ok(),
            one_piece: P::Grid::JUDGE.one_piece && pieces() == Some(1),
            sides,
            puzzle: PhantomData,
        }
    }

    /// The grids within the judge's constraints.
    pub fn for_judge() -> Self {
        let judge = P::Grid::JUDGE;
        Self {
            for_judge: true,
            one_piece: judge.one_piece,
            sides: judge.sides,
            puzzle: PhantomData,
        }
    }
}

impl<P: Puzzle> Form for Grids<P> {
    fn draft(&self, input: &Input) -> Draft {
        let cells = input.get::<P::Grid>().to_cells();
        let margin = P::Grid::MARGIN;
        let inside = |side: usize| side.saturating_sub(2 * margin);
        let size = Size::new(inside(cells.size().rows), inside(cells.size().cols));
        Draft::of(Cells::from_fn(size, |(row, col)| cells[(row + margin, col + margin)].into()))
    }

    fn mend(&self, draft: Draft) -> Draft {
        if self.one_piece {
            Draft { cells: shapes::largest_piece(&draft.cells), ..draft }
        } else {
            draft
        }
    }

    /// A grid with a border gets more of it, below and to the right, if it would be too small.
    fn build(&self, Draft { cells, .. }: &Draft) -> Option<Input> {
        let least = (*P::Grid::JUDGE.sides.start()).clamp(*self.sides.start(), *self.sides.end());
        let side = |inner: usize| {
            if P::Grid::MARGIN > 0 { least.max(inner + 2 * P::Grid::MARGIN) } else { inner }
        };
        let size = Size::new(side(cells.size().rows), side(cells.size().cols));
        let is_empty = self.one_piece && cells.values().iter().all(|&value| value == 0);
        if is_empty || !self.sides.contains(&size.rows) || !self.sides.contains(&size.cols) {
            return None;
        }
        let cells = shapes::placed(&cells.map(|value| value as u8), size, P::Grid::MARGIN);
        let grid = P::Grid::from_cells(&cells).ok()?;
        (!self.for_judge || grid.check_judge().is_ok()).then(|| grid.into())
    }

    fn is_marker(&self, value: u64) -> bool {
        P::Grid::MARKER.is_some_and(|marker| u64::from(marker) == value)
    }

    fn kinds(&self) -> Vec<CellKind> {
        let kind = |&(spelling, low, high): &(&str, u8, u8)| CellKind {
            spelling: spelling.into(),
            values: low.into()..=high.into(),
            is_scarce: P::Grid::MARKER == Some(low),
        };
        P::Grid::KINDS.iter().map(kind).collect()
    }

    fn border(&self) -> Option<u64> {
        (P::Grid::MARGIN > 0).then_some(0)
    }

    fn nearest_size(&self, size: Size) -> Size {
        let most = self.sides.end().saturating_sub(2 * P::Grid::MARGIN).max(1);
        Size::new(size.rows.clamp(1, most), size.cols.clamp(1, most))
    }

    fn tiny(&self) -> Vec<Draft> {
        let inputs = choice::inputs_of(P::task(), P::task().edge_cases(0));
        inputs.map(|input| self.draft(&input)).collect()
    }
}
