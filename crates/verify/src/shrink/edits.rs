//! The changes that the shrinker tries, on the cells inside a grid's border.

use std::ops::Range;

use meltgrid_grid::{Cells, Size};

/// A way to make one stretch of a grid smaller or simpler.
#[derive(Clone, Copy)]
pub enum Edit {
    /// Deletes the same number of lines from all four sides, which keeps a shape centred.
    Peel,
    DeleteRows,
    DeleteCols,
    /// Changes a stretch of cells in reading order.
    Lower(fn(u8) -> u8),
    /// Takes the first marker in a stretch of cells to the start of that stretch.
    MoveMarker,
}

impl Edit {
    /// The edits that apply to any stretch, the boldest first.
    pub const ANYWHERE: [Self; 7] = [
        Self::DeleteRows,
        Self::DeleteCols,
        Self::Lower(|_| 0),
        Self::Lower(|value| value.min(1)),
        Self::Lower(|value| value.div_ceil(2)),
        Self::Lower(|value| value - u8::from(value > 1)),
        Self::MoveMarker,
    ];

    /// The number of rows, columns or cells that stretches are taken from.
    pub fn extent(self, size: Size) -> usize {
        match self {
            Self::Peel => (size.rows.min(size.cols).saturating_sub(1)) / 2,
            Self::DeleteRows => size.rows,
            Self::DeleteCols => size.cols,
            Self::Lower(_) | Self::MoveMarker => size.area(),
        }
    }

    /// The most stretches worth trying. Polishing a large grid cell by cell would take thousands of
    /// calls and make it no easier to read.
    pub fn most_parts(self, size: Size) -> usize {
        match self {
            Self::Lower(_) | Self::MoveMarker if size.area() > 256 => 16,
            _ => self.extent(size).next_power_of_two(),
        }
    }

    /// The edited cells; `None` if the edit changes nothing or leaves too little.
    pub fn apply(self, cells: &Cells, stretch: Range<usize>, marker: Option<u8>) -> Option<Cells> {
        let size = cells.size();
        let is_marker = |value: u8| Some(value) == marker;
        let position = |offset: usize| (offset / size.cols, offset % size.cols);
        match self {
            Self::Peel => [(); 2].iter().try_fold(cells.clone(), |cells, ()| {
                let rows = cells.size().rows;
                let cut = delete_rows(&cells, rows - stretch.len()..rows, marker)?;
                Some(delete_rows(&cut, 0..stretch.len(), marker)?.transposed())
            }),
            Self::DeleteRows => delete_rows(cells, stretch, marker),
            Self::DeleteCols => {
                Some(delete_rows(&cells.transposed(), stretch, marker)?.transposed())
            }
            Self::Lower(lower) => {
                let lowered = |value: u8| if is_marker(value) { value } else { lower(value) };
                cells.values()[stretch.clone()].iter().find(|&&value| lowered(value) != value)?;
                let mut edited = cells.clone();
                stretch.map(position).for_each(|cell| edited[cell] = lowered(cells[cell]));
                Some(edited)
            }
            Self::MoveMarker => {
                let free = stretch.clone().find(|&offset| !is_marker(cells.values()[offset]))?;
                let from = (free..stretch.end).find(|&offset| is_marker(cells.values()[offset]))?;
                let (free, from) = (position(free), position(from));
                let mut edited = cells.clone();
                (edited[free], edited[from]) = (cells[from], cells[free]);
                Some(edited)
            }
        }
    }
}

/// Markers in the deleted rows move to the nearest free cell.
fn delete_rows(cells: &Cells, rows: Range<usize>, marker: Option<u8>) -> Option<Cells> {
    let size = Size::new(cells.size().rows - rows.len(), cells.size().cols);
    if size.rows == 0 {
        return None;
    }
    let old_row = |row: usize| if row < rows.start { row } else { row + rows.len() };
    let mut kept = Cells::from_fn(size, |(row, col)| cells[(old_row(row), col)]);
    for lost in rows.clone().flat_map(|row| (0..size.cols).map(move |col| (row, col))) {
        if Some(cells[lost]) == marker {
            let free = size.positions().filter(|&cell| Some(kept[cell]) != marker);
            let nearest = free
                .min_by_key(|&(row, col)| old_row(row).abs_diff(lost.0) + col.abs_diff(lost.1))?;
            kept[nearest] = cells[lost];
        }
    }
    Some(kept)
}
