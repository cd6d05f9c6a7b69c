//! Grids that are written as a list of points or of rectangles.
//!
//! Such a grid has two kinds of cell: level 1 where something is listed, and level 0 elsewhere. Shapes and
//! edits work on those cells as on any others, and the list is then brought into line with them.

use std::ops::RangeInclusive;

use crate::cases::draft::Rectangle;
use meltgrid_grid::{Cells, Position, Size};

pub struct List {
    /// The index of the number that gives its length.
    pub count: usize,
    /// What each number of a line is. A point has only a first row and a first column.
    pub line: Vec<Edge>,
    /// The coordinate of the first row, and of the first column.
    pub first: i64,
    /// Whether a rectangle's second corner lies just outside it, as when corners are given on grid lines.
    pub ends_outside: bool,
    /// Whether rows are counted from the bottom.
    pub is_upwards: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    FirstRow,
    FirstCol,
    LastRow,
    LastCol,
}

impl List {
    pub fn is_of_points(&self) -> bool {
        self.line.len() == 2
    }

    /// The values that one number of a line may have.
    pub fn range(&self, edge: Edge, size: Size) -> RangeInclusive<i64> {
        let is_row = matches!(edge, Edge::FirstRow | Edge::LastRow);
        let least = self.first + self.shift(edge);
        least..=least + (if is_row { size.rows } else { size.cols }) as i64 - 1
    }

    /// The numbers of an entry's line.
    pub fn numbers_of(&self, entry: &Rectangle, size: Size) -> impl Iterator<Item = i64> {
        let Rectangle { rows, cols } = self.turned(entry.clone(), size);
        self.line.iter().map(move |&edge| {
            let line = match edge {
                Edge::FirstRow => rows.start,
                Edge::FirstCol => cols.start,
                Edge::LastRow => rows.end - 1,
                Edge::LastCol => cols.end - 1,
            };
            self.first + self.shift(edge) + line as i64
        })
    }

    /// The entry of a line whose numbers are each within their range; `None` if it ends before it starts.
    pub fn entry_of(&self, numbers: &[i64], size: Size) -> Option<Rectangle> {
        let line = |edge: Edge| {
            let number = numbers[self.line.iter().position(|&other| other == edge)?];
            Some((number - self.first - self.shift(edge)) as usize)
        };
        let (top, left) = (line(Edge::FirstRow)?, line(Edge::FirstCol)?);
        let rows = top..line(Edge::LastRow).unwrap_or(top) + 1;
        let cols = left..line(Edge::LastCol).unwrap_or(left) + 1;
        (!rows.is_empty() && !cols.is_empty()).then(|| self.turned(Rectangle { rows, cols }, size))
    }

    /// A list that marks just the cells of level 1. It starts with those `old` entries that still fit.
    pub fn covering(&self, levels: &Cells<u64>, mut old: Vec<Rectangle>) -> Vec<Rectangle> {
        old.retain(|entry| {
            let is_right_size = !self.is_of_points() || entry.cells().count() == 1;
            is_right_size && is_marked(levels, entry)
        });
        let mut list = old.clone();
        let mut covered = Rectangle::paint_all(&old, levels.size());
        for cell in levels.size().positions() {
            if levels[cell] > covered[cell] {
                let entry = if self.is_of_points() {
                    Rectangle::of_cell(cell)
                } else {
                    grown(levels, cell)
                };
                entry.cells().for_each(|inside| covered[inside] = 1);
                list.push(entry);
            }
        }
        list
    }

    fn shift(&self, edge: Edge) -> i64 {
        i64::from(self.ends_outside && matches!(edge, Edge::LastRow | Edge::LastCol))
    }

    /// Goes between rows as the input counts them and rows from the top, in either direction.
    fn turned(&self, mut entry: Rectangle, size: Size) -> Rectangle {
        if self.is_upwards {
            entry.rows = size.rows - entry.rows.end..size.rows - entry.rows.start;
        }
        entry
    }
}

fn is_marked(levels: &Cells<u64>, entry: &Rectangle) -> bool {
    let is_inside = entry.rows.end <= levels.size().rows && entry.cols.end <= levels.size().cols;
    is_inside && entry.cells().all(|cell| levels[cell] == 1)
}

/// A rectangle of marked cells around one, grown as far as it can be. It may overlap others, as real ones do.
fn grown(levels: &Cells<u64>, cell: Position) -> Rectangle {
    let Rectangle { mut rows, mut cols } = Rectangle::of_cell(cell);
    let fits = |rows, cols| is_marked(levels, &Rectangle { rows, cols });
    while fits(rows.clone(), cols.end..cols.end + 1) {
        cols.end += 1;
    }
    while fits(rows.end..rows.end + 1, cols.clone()) {
        rows.end += 1;
    }
    while cols.start > 0 && fits(rows.clone(), cols.start - 1..cols.start) {
        cols.start -= 1;
    }
    while rows.start > 0 && fits(rows.start - 1..rows.start, cols.clone()) {
        rows.start -= 1;
    }
    Rectangle { rows, cols }
}
