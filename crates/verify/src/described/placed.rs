//! Cells whose place is ruled, such as a pair one above the other in the first column.

use crate::cases::draft::Rectangle;
use meltgrid_grid::{Cells, Position, Size};

use super::bound::{Bounds, Values};

/// A block of equal cells that every grid has.
pub struct Placed {
    pub level: u64,
    pub size: Size,
    /// Where its top left cell may be, counted from 1.
    pub row: Bounds,
    pub col: Bounds,
    /// Whether the grid may have no other cells of this level.
    pub is_alone: bool,
}

impl Placed {
    pub fn is_in(&self, levels: &Cells<u64>, values: Values) -> bool {
        let is_whole = |corner| self.block(corner).cells().all(|cell| levels[cell] == self.level);
        self.corners(values).cells().any(is_whole)
    }

    /// Puts the block in, unless it is there. It goes as near as it may to a cell that has its level already.
    pub fn put_in(&self, levels: &mut Cells<u64>, values: Values) {
        let corners = self.corners(values);
        if corners.rows.is_empty() || corners.cols.is_empty() || self.is_in(levels, values) {
            return;
        }
        let strays =
            Vec::from_iter(levels.size().positions().filter(|&cell| levels[cell] == self.level));
        let (row, col) = strays.first().copied().unwrap_or_default();
        for &stray in strays.iter().filter(|_| self.is_alone) {
            levels[stray] = 0;
        }
        let corner = (
            row.clamp(corners.rows.start, corners.rows.end - 1),
            col.clamp(corners.cols.start, corners.cols.end - 1),
        );
        self.block(corner).cells().for_each(|cell| levels[cell] = self.level);
    }

    /// Where it must be, in words.
    pub fn place_text(&self, values: Values) -> String {
        let lines = |noun: &str, bounds: &Bounds| match bounds.range(values).into_inner() {
            (least, most) if least == most => format!("{noun} {least}"),
            (least, most) => format!("{noun}s {least} to {most}"),
        };
        let place = format!("{}, {}", lines("row", &self.row), lines("column", &self.col));
        match self.size.area() {
            1 => format!("in {place}"),
            _ => format!("in a block of {} that starts in {place}", self.size),
        }
    }

    /// The places of its top left cell at which it lies inside the grid, counted from 0.
    fn corners(&self, values: Values) -> Rectangle {
        let lines = |bounds: &Bounds, length: usize, side: usize| {
            let (least, most) = bounds.counts(values).into_inner();
            least.saturating_sub(1)..most.min((side + 1).saturating_sub(length))
        };
        Rectangle {
            rows: lines(&self.row, self.size.rows, values.size.rows),
            cols: lines(&self.col, self.size.cols, values.size.cols),
        }
    }

    fn block(&self, (row, col): Position) -> Rectangle {
        Rectangle { rows: row..row + self.size.rows, cols: col..col + self.size.cols }
    }
}
