//! The changes that the shrinker tries, on the cells inside a grid's border.

use std::ops::Range;

use meltgrid_grid::{Cells, Size};

/// A way to make one stretch of a grid smaller or simpler.
#[derive(Clone, Copy)]
pub enum Edit {
    DeleteRows,
    DeleteCols,
    /// Changes a stretch of cells in reading order.
    Lower(fn(u8) -> u8),
    /// Takes the first marker in a stretch of cells to the start of that stretch.
    MoveMarker,
}

impl Edit {
    /// The boldest first.
    pub const ALL: [Self; 7] = [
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
            Self::DeleteRows => size.rows,
            Self::DeleteCols => size.cols,
            Self::Lower(_) | Self::MoveMarker => size.area(),
        }
    }

    /// The edited cells; `None` if the edit changes nothing or leaves too little.
    pub fn apply(self, cells: &Cells, stretch: Range<usize>, marker: Option<u8>) -> Option<Cells> {
        let size = cells.size();
        let is_marker = |value: u8| Some(value) == marker;
        let position = |offset: usize| (offset / size.cols, offset % size.cols);
        match self {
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
