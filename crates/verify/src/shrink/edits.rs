//! The changes that the shrinker tries.

use std::ops::Range;

use meltgrid_grid::{Cells, Size};

use super::Draft;

/// A way to make one stretch of a grid smaller or simpler.
#[derive(Clone, Copy)]
pub enum Edit {
    /// Deletes the same number of lines from all four sides, which keeps a shape centred.
    Peel,
    DeleteRows,
    DeleteCols,
    /// Changes a stretch of cells in reading order.
    Lower(fn(u32) -> u32),
    /// Takes the first marker in a stretch of cells to the start of that stretch.
    MoveMarker,
}

type IsMarker<'a> = &'a dyn Fn(u32) -> bool;

impl Edit {
    /// The edits that apply to any stretch, the boldest first.
    pub const ANYWHERE: [Self; 7] = [
        Self::DeleteRows,
        Self::DeleteCols,
        Self::Lower(|_| 0),
        Self::Lower(|value| value.min(1)),
        Self::Lower(|value| value.div_ceil(2)),
        Self::Lower(|value| value - u32::from(value > 1)),
        Self::MoveMarker,
    ];

    /// The number of rows, columns or cells that stretches are taken from.
    pub fn extent(self, draft: &Draft) -> usize {
        let size = draft.cells.size();
        match self {
            Self::Peel => (size.rows.min(size.cols).saturating_sub(1)) / 2,
            Self::DeleteRows => size.rows,
            Self::DeleteCols => size.cols,
            Self::Lower(_) | Self::MoveMarker => size.area(),
        }
    }

    /// The most stretches worth trying. Polishing a large grid cell by cell would take thousands of
    /// calls and make it no easier to read.
    pub fn most_parts(self, draft: &Draft) -> usize {
        match self {
            Self::Lower(_) | Self::MoveMarker if draft.cells.size().area() > 256 => 16,
            _ => self.extent(draft).next_power_of_two(),
        }
    }

    /// The edited draft; `None` if the edit changes nothing or leaves too little.
    pub fn apply(self, draft: &Draft, stretch: Range<usize>, is_marker: IsMarker) -> Option<Draft> {
        let cells = &draft.cells;
        let cells = match self {
            Self::Peel => {
                let (Size { rows, cols }, depth) = (cells.size(), stretch.len());
                let cut = delete(cells, rows - depth..rows, cols - depth..cols, is_marker)?;
                delete(&cut, 0..depth, 0..depth, is_marker)?
            }
            Self::DeleteRows => delete(cells, stretch, 0..0, is_marker)?,
            Self::DeleteCols => delete(cells, 0..0, stretch, is_marker)?,
            Self::Lower(lower) => {
                let lowered = |value: u32| if is_marker(value) { value } else { lower(value) };
                cells.values()[stretch.clone()].iter().find(|&&value| lowered(value) != value)?;
                edited(cells, |values| {
                    values[stretch].iter_mut().for_each(|value| *value = lowered(*value));
                })?
            }
            Self::MoveMarker => {
                let free = stretch.clone().find(|&offset| !is_marker(cells.values()[offset]))?;
                let from = (free..stretch.end).find(|&offset| is_marker(cells.values()[offset]))?;
                edited(cells, |values| values.swap(free, from))?
            }
        };
        Some(Draft { cells })
    }
}

fn edited(cells: &Cells<u32>, edit: impl FnOnce(&mut [u32])) -> Option<Cells<u32>> {
    let mut values = cells.values().to_vec();
    edit(&mut values);
    Cells::from_values(cells.size(), values).ok()
}

/// Markers in the deleted rows and columns move to the nearest free cell.
fn delete(
    cells: &Cells<u32>,
    rows: Range<usize>,
    cols: Range<usize>,
    is_marker: IsMarker,
) -> Option<Cells<u32>> {
    let size = Size::new(cells.size().rows - rows.len(), cells.size().cols - cols.len());
    if size.area() == 0 {
        return None;
    }
    let past = |gap: &Range<usize>, index: usize| {
        if index < gap.start { index } else { index + gap.len() }
    };
    let old = |(row, col): (usize, usize)| (past(&rows, row), past(&cols, col));
    let mut kept = Cells::from_fn(size, |cell| cells[old(cell)]);
    let deleted =
        cells.size().positions().filter(|(row, col)| rows.contains(row) || cols.contains(col));
    for lost in deleted.filter(|&cell| is_marker(cells[cell])) {
        let free = size.positions().filter(|&cell| !is_marker(kept[cell]));
        let distance = |(row, col): (usize, usize)| row.abs_diff(lost.0) + col.abs_diff(lost.1);
        let nearest = free.min_by_key(|&cell| distance(old(cell)))?;
        kept[nearest] = cells[lost];
    }
    Some(kept)
}
