//! Shapes that more than one puzzle draws. Stored seeds depend on every detail here.

use meltgrid_grid::{Cells, Position, Size};

use crate::cases::dice::Dice;

/// A path one cell wide between walls one cell wide, from the top left corner to `end`.
pub struct Path {
    pub cells: Cells<bool>,
    pub end: Position,
}

/// Runs down and up every other column.
pub fn serpentine(size: Size) -> Path {
    let turn_row = |col: usize| if col % 4 < 2 { size.rows - 1 } else { 0 };
    let cells = Cells::from_fn(size, |(row, col)| col % 2 == 0 || row == turn_row(col));
    Path { cells, end: (turn_row(size.cols - 1), size.cols - 1) }
}

/// Winds clockwise to the middle.
pub fn spiral(size: Size) -> Path {
    let mut cells = Cells::filled(size, false);
    let mut end = (0, 0);
    let mut heading = (0, 1);
    cells[end] = true;
    let mut turns = 0;
    while turns < 2 {
        match (step(size, end, heading, 1), step(size, end, heading, 2)) {
            (Some(next), beyond) if !cells[next] && beyond.is_none_or(|cell| !cells[cell]) => {
                cells[next] = true;
                end = next;
                turns = 0;
            }
            _ => (heading, turns) = ((heading.1, -heading.0), turns + 1),
        }
    }
    Path { cells, end }
}

/// Runs along every third diagonal and back, and so turns at every cell. Its walls touch only at
/// corners.
pub fn stairs(size: Size) -> Path {
    let last = size.rows + size.cols - 2;
    let is_door = |row: usize, col: usize| match (row + col) / 3 % 2 {
        0 => row == 0 || col == size.cols - 1,
        _ => col == 0 || row == size.rows - 1,
    };
    let is_wall = |(row, col)| (row + col) % 3 == 2 && row + col < last && !is_door(row, col);
    Path { cells: Cells::from_fn(size, |cell| !is_wall(cell)), end: (size.rows - 1, size.cols - 1) }
}

/// A depth-first maze, which ends where the search went deepest.
pub fn maze(dice: &mut Dice, size: Size) -> Path {
    let mut cells = Cells::filled(size, false);
    cells[(0, 0)] = true;
    let mut trail = vec![(0, 0)];
    let mut end = (0, 0);
    let mut depth = 0;
    let mut choices = Vec::new();
    while let Some(&here) = trail.last() {
        if trail.len() > depth {
            end = here;
            depth = trail.len();
        }
        let rooms = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|heading| step(size, here, heading, 2));
        choices.clear();
        choices.extend(rooms.into_iter().flatten().filter(|&room| !cells[room]));
        if choices.is_empty() {
            trail.pop();
        } else {
            let room = choices[dice.below(choices.len())];
            cells[room] = true;
            cells[(here.0.midpoint(room.0), here.1.midpoint(room.1))] = true;
            trail.push(room);
        }
    }
    Path { cells, end }
}

fn step(size: Size, from: Position, heading: (isize, isize), length: isize) -> Option<Position> {
    let row = from.0.checked_add_signed(heading.0 * length)?;
    let col = from.1.checked_add_signed(heading.1 * length)?;
    (row < size.rows && col < size.cols).then_some((row, col))
}

/// How many cells lie between a position and the nearest edge.
pub fn depth(size: Size, (row, col): Position) -> usize {
    row.min(col).min(size.rows - 1 - row).min(size.cols - 1 - col)
}

/// Sets a rectangle, as far as it lies inside.
pub fn paint(cells: &mut Cells, (top, left): Position, extent: Size, value: u8) {
    for row in top..(top + extent.rows).min(cells.size().rows) {
        for col in left..(left + extent.cols).min(cells.size().cols) {
            cells[(row, col)] = value;
        }
    }
}

/// Draws a shape that wants at least as many columns as rows, turning it if the size is upright.
pub fn lengthwise(size: Size, draw: impl FnOnce(Size) -> Cells) -> Cells {
    if size.rows <= size.cols {
        draw(size)
    } else {
        draw(Size::new(size.cols, size.rows)).transposed()
    }
}

/// Zeros of the given size, with `inner` set `margin` cells in from the top left corner.
pub fn placed(inner: &Cells, size: Size, margin: usize) -> Cells {
    Cells::from_fn(size, |(row, col)| {
        let (row, col) = (row.wrapping_sub(margin), col.wrapping_sub(margin));
        if row < inner.size().rows && col < inner.size().cols { inner[(row, col)] } else { 0 }
    })
}

/// Clears all but the largest piece of cells other than 0. The last wins a tie.
pub fn largest_piece<T: Copy + Default + Eq>(cells: &Cells<T>) -> Cells<T> {
    let labels = cells.pieces(|value| value != T::default());
    let mut areas =
        vec![0_usize; labels.values().iter().max().map_or(0, |&last| last as usize + 1)];
    for &label in labels.values() {
        areas[label as usize] += 1;
    }
    let largest = (1..areas.len()).max_by_key(|&label| areas[label]);
    Cells::from_fn(cells.size(), |cell| {
        if Some(labels[cell] as usize) == largest { cells[cell] } else { T::default() }
    })
}

/// The cells that `start` reaches over `passable` ones, by sides and perhaps by corners too.
pub fn reach(
    size: Size,
    start: Position,
    by_corners: bool,
    passable: impl Fn(Position) -> bool,
) -> Cells<bool> {
    const HEADINGS: [(isize, isize); 8] =
        [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let mut reached = Cells::filled(size, false);
    reached[start] = true;
    let mut stack = vec![start];
    let headings = if by_corners { &HEADINGS } else { &HEADINGS[..4] };
    while let Some(cell) = stack.pop() {
        for &heading in headings {
            if let Some(next) =
                step(size, cell, heading, 1).filter(|&next| !reached[next] && passable(next))
            {
                reached[next] = true;
                stack.push(next);
            }
        }
    }
    reached
}
