//! A rectangle of small numbers that obeys no puzzle's rules yet.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::slice::ChunksExact;

use crate::{Position, Rule, Violation};

/// The longest side that any grid may have. The judges allow far less: see
/// [`Grid::JUDGE`](crate::Grid::JUDGE).
pub const MAX_SIDE: usize = 16_384;

/// The sides of a grid. It prints as `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
}

impl Size {
    /// A size of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Checks that both sides are from 1 to [`MAX_SIDE`].
    pub fn check(self) -> Result<(), Violation> {
        match [self.rows, self.cols].into_iter().find(|side| !(1..=MAX_SIDE).contains(side)) {
            Some(side) => Err(Violation::side(side, &(1..=MAX_SIDE))),
            None => Ok(()),
        }
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| (row, col)))
    }

    /// A position's number in reading order, counted from 0.
    #[inline]
    pub const fn number(self, (row, col): Position) -> usize {
        row * self.cols + col
    }

    /// The positions inside the grid that share a side with this one.
    pub fn neighbours(self, (row, col): Position) -> impl Iterator<Item = Position> {
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
            .into_iter()
            .filter(move |&(row, col)| row < self.rows && col < self.cols)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows, self.cols))
    }
}

/// A rectangle of values to draw on. [`Grid::from_cells`](crate::Grid::from_cells) makes it an input.
///
/// ```
/// use meltgrid_grid::{Cells, Grid, Iceberg, Size};
///
/// let mut cells = Cells::filled(Size::new(3, 3), 0);
/// cells[(1, 1)] = 10;
/// assert_eq!(Iceberg::from_cells(&cells)?.to_string(), "3 3\n0 0 0\n0 10 0\n0 0 0\n");
/// # Ok::<(), meltgrid_grid::Violation>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cells<T = u8> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Cells<T> {
    /// A rectangle with the same value everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// A rectangle whose values are asked for in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Position) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            values.extend((0..size.cols).map(|col| value((row, col))));
        }
        Self { size, values }
    }

    /// A rectangle of the given values, in reading order.
    pub fn from_values(size: Size, values: Vec<T>) -> Result<Self, Violation> {
        if size.rows.checked_mul(size.cols) == Some(values.len()) {
            Ok(Self { size, values })
        } else {
            Err(Violation::new(Rule::Size, format!("{} values", values.len()), size))
        }
    }

    /// The sides.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All values, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.values.chunks_exact(self.size.cols.max(1))
    }

    /// The same rectangle with every value changed.
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Cells<U> {
        Cells { size: self.size, values: self.values.iter().copied().map(change).collect() }
    }

    /// The mirror image in the main diagonal.
    pub fn transposed(&self) -> Self {
        Self::from_fn(Size::new(self.size.cols, self.size.rows), |(row, col)| self[(col, row)])
    }

    /// Numbers the side-connected pieces of `solid` cells from 1, in reading order of their first
    /// cells. All other cells get 0.
    pub fn pieces(&self, solid: impl Fn(T) -> bool) -> Cells<u32> {
        let mut labels = Cells::filled(self.size, 0);
        let mut count = 0;
        let mut stack = Vec::new();
        for start in self.size.positions() {
            if solid(self[start]) && labels[start] == 0 {
                count += 1;
                labels[start] = count;
                stack.push(start);
            }
            while let Some(cell) = stack.pop() {
                self.size.neighbours(cell).for_each(|next| {
                    if solid(self[next]) && labels[next] == 0 {
                        labels[next] = count;
                        stack.push(next);
                    }
                });
            }
        }
        labels
    }

    fn offset(&self, (row, col): Position) -> usize {
        assert!(col < self.size.cols, "the column lies outside the grid");
        self.size.number((row, col))
    }
}

impl<T: Copy> Index<Position> for Cells<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.values[self.offset(position)]
    }
}

impl<T: Copy> IndexMut<Position> for Cells<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        let offset = self.offset(position);
        &mut self.values[offset]
    }
}
