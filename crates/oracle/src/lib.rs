//! The rules of each puzzle, one step at a time, with no regard for speed.
//!
//! This crate is the definition that the fast solvers are held to. It depends on nothing and
//! shares no code with them, because a common bug would agree with itself. Grids are plain rows of
//! equal length.
//!
//! ```
//! use meltgrid_oracle::swans;
//!
//! let lake = [b"LXXXL".to_vec()];
//! assert_eq!(swans::melt(&lake), [b"L.X.L"]);
//! assert_eq!(swans::solve(&lake, |_day| ()), 2);
//! ```
#![forbid(unsafe_code)]

pub mod cheese;
pub mod iceberg;
pub mod swans;

use std::collections::VecDeque;

/// A row and a column.
type Cell = (usize, usize);

/// Every cell of the grid, in reading order.
fn cells(grid: &[Vec<u8>]) -> impl Iterator<Item = Cell> {
    grid.iter().enumerate().flat_map(|(r, row)| (0..row.len()).map(move |c| (r, c)))
}

/// The cells that share a side with this one.
fn neighbours(grid: &[Vec<u8>], (r, c): Cell) -> impl Iterator<Item = Cell> {
    [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
        .into_iter()
        .filter(|&(r, c)| r < grid.len() && c < grid[r].len())
}

/// One mark per cell, all unset.
fn unmarked(grid: &[Vec<u8>]) -> Vec<Vec<bool>> {
    grid.iter().map(|row| vec![false; row.len()]).collect()
}

/// Marks `start` and all that it reaches over passable cells, breadth first.
fn search(grid: &[Vec<u8>], start: Cell, passable: impl Fn(u8) -> bool, seen: &mut [Vec<bool>]) {
    seen[start.0][start.1] = true;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        neighbours(grid, cell).for_each(|(r, c)| {
            if passable(grid[r][c]) && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back((r, c));
            }
        });
    }
}
