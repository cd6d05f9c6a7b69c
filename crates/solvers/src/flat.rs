//! Cells numbered in reading order inside a frame one cell wide, so that no step leaves the array.

use meltgrid_grid::{Cells, Position, Size};

/// A cell's number. The largest framed grid has under 2³² cells, and short queues are faster.
pub type Cell = u32;

#[derive(Clone, Copy)]
pub struct Frame {
    inner: Size,
}

impl Frame {
    pub fn around(inner: Size) -> Self {
        Self { inner }
    }

    /// The distance between a cell and the one below it.
    pub fn width(self) -> usize {
        self.inner.cols + 2
    }

    /// The number of cells, the frame's included.
    pub fn area(self) -> usize {
        (self.inner.rows + 2) * self.width()
    }

    pub fn index(self, (row, col): Position) -> usize {
        (row + 1) * self.width() + col + 1
    }

    pub fn position(self, cell: usize) -> Position {
        (cell / self.width() - 1, cell % self.width() - 1)
    }

    /// The numbers of each row's cells.
    pub fn rows(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        (0..self.inner.rows)
            .map(move |row| self.index((row, 0))..self.index((row, self.inner.cols)))
    }

    /// The four cells that share a side with this one.
    pub fn sides(self, cell: usize) -> [usize; 4] {
        [cell - self.width(), cell - 1, cell + 1, cell + self.width()]
    }

    /// The cells, each converted, with `frame` around them.
    pub fn wrap<T: Copy>(self, cells: &Cells, frame: T, convert: impl Fn(u8) -> T) -> Vec<T> {
        let mut framed = vec![frame; self.area()];
        for (range, row) in self.rows().zip(cells.rows()) {
            framed[range].iter_mut().zip(row).for_each(|(framed, &cell)| *framed = convert(cell));
        }
        framed
    }

    /// The cells that pass the test. It has no branch, which noise would defeat.
    pub fn select(self, test: impl Fn(usize) -> bool) -> Vec<Cell> {
        let mut selected = Vec::new();
        let mut in_row = vec![0; self.inner.cols];
        for row in self.rows() {
            let mut count = 0;
            for cell in row {
                in_row[count] = cell as Cell;
                count += usize::from(test(cell));
            }
            selected.extend_from_slice(&in_row[..count]);
        }
        selected
    }

    /// The step in which each cell melts, given a way to run one step and list what melted in it.
    /// The steps end with the first that returns `None`. Cells that never melt get 0.
    pub fn melt_times<M>(self, mut melt: M, step: fn(&mut M) -> Option<&[Cell]>) -> Cells<u32> {
        let mut times = vec![0; self.area()];
        let mut time = 0;
        while let Some(melted) = step(&mut melt) {
            time += 1;
            for &cell in melted {
                times[cell as usize] = time;
            }
        }
        // The frame is closed up in place, since a second table would double the memory.
        for (row, cells) in self.rows().enumerate() {
            times.copy_within(cells, row * self.inner.cols);
        }
        times.truncate(self.inner.area());
        Cells::from_values(self.inner, times).expect("one time is left for each cell")
    }
}
