//! Shapes in two colours or in heights, before they are painted with a puzzle's cells. Stored seeds
//! depend on every detail here: add shapes, and never change one.

use meltgrid_grid::{Cells, Position, Size};

use crate::cases::dice::Dice;
use crate::cases::shapes::{self, Path};

/// A kind of input for any described puzzle.
pub struct Shape {
    /// The name on the command line.
    pub name: &'static str,
    /// The faults that it brings out.
    pub exposes: &'static str,
    /// The ways of painting it that are worth trying at a large size. Variant 1 swaps the colours of 0.
    pub variants: &'static [u64],
    outline: fn(&mut Dice, Size) -> Outline,
}

pub struct Outline {
    /// True for the first colour: the path, where there is one.
    pub is_open: Cells<bool>,
    /// Where the first cell that must occur is put. In most shapes that is the top left corner.
    pub start: Position,
    /// The cell that is furthest from the start.
    pub end: Position,
    /// A shape with heights is painted by them, in place of its two colours.
    pub relief: Option<Relief>,
}

pub struct Relief {
    pub heights: Cells<u64>,
    /// Whether heights past the highest value start again from the lowest, or all are scaled to fit.
    pub wraps: bool,
}

impl Shape {
    /// Every shape.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        Self { name: NOISE, variants: &[0, 4], outline: noise, exposes: "plain slips, at a density that the seed picks" },
        Self { name: "solid", variants: &[0, 1], outline: solid, exposes: "recursion, a short queue, marking on pop; a search that restarts" },
        Self { name: MIXED, variants: &[0, 5], outline: solid, exposes: "plain slips, with every kind of cell side by side" },
        Self { name: "maze", variants: &[0, 1], outline: maze, exposes: "deep recursion, dead ends and constant turns" },
        Self { name: "corridors", variants: &[0, 1], outline: corridors, exposes: "narrow counters and caps, on one upright path" },
        Self { name: "switchbacks", variants: &[0], outline: switchbacks, exposes: "narrow counters and caps, on one level path" },
        Self { name: "spiral", variants: &[0], outline: spiral, exposes: "floods that sweep a fixed number of times" },
        Self { name: "rings", variants: &[0], outline: rings, exposes: "regions inside regions, and cells that cannot be reached" },
        Self { name: "diagonal", variants: &[0], outline: diagonal, exposes: "cells that touch only at corners" },
        Self { name: "patches", variants: &[0], outline: patches, exposes: "regions with holes, and fronts that meet" },
        Self { name: "slope", variants: &[0, 1, 2, 3], outline: slope, exposes: "a search that forgets finished cells, and counts of paths that overflow" },
        Self { name: "ridge", variants: &[0, 1, 2, 3], outline: ridge, exposes: "paths that part and meet again, on all sides of a peak or a pit" },
        Self { name: "cycle", variants: &[0, 1, 2, 3], outline: cycle, exposes: "backtracking, where every step finds a new value" },
        Self { name: "staircase", variants: &[0, 1, 2, 3], outline: staircase, exposes: "recursion and counters, on one path that rises through every cell" },
        Self { name: "walled", variants: &[0, 1, 2, 3], outline: walled, exposes: "a search that tries every way to a goal that it cannot reach" },
        Self { name: "halves", variants: &[0, 1, 2, 3], outline: halves, exposes: "a search that starts again from each of many cells" },
        Self { name: "fountain", variants: &[0, 1, 2, 3], outline: fountain, exposes: "a short circular queue, under a front twice as wide as the grid" },
        Self { name: "way-out", variants: &[0, 1, 2, 3], outline: way_out, exposes: "narrow counters and caps, where the goal is to leave the grid" },
        Self { name: SPRING, variants: &[0], outline: corridors, exposes: "narrow counters and caps, where something spreads from one cell along one path" },
    ];

    pub fn named(name: &str) -> &'static Self {
        Self::ALL.iter().find(|shape| shape.name == name).expect("only real shapes are named")
    }

    /// The outline for layers that lie one below another. A path would have shortcuts from each layer into
    /// the next, so every second layer is closed but for one cell, which joins an end of the path below it to
    /// the same end of the path above.
    pub(crate) fn outline_in_layers(&self, dice: &mut Dice, size: Size, layers: usize) -> Outline {
        if layers < 3 || !PATHS.contains(&self.name) {
            return (self.outline)(dice, size);
        }
        let height = size.rows / layers;
        let path = (self.outline)(dice, Size::new(height, size.cols));
        let way_up = |layer: usize| if layer % 4 < 2 { path.end } else { path.start };
        let is_open =
            Cells::from_fn(size, |(row, col)| match (row / height, (row % height, col)) {
                (layer, cell) if layer.is_multiple_of(2) => path.is_open[cell],
                (layer, cell) => cell == way_up(layer),
            });
        let (row, col) = way_up(layers - 1);
        Outline { is_open, end: (size.rows - height + row, col), ..path }
    }
}

/// The shapes that are one long path.
const PATHS: [&str; 6] = ["maze", "corridors", "switchbacks", "spiral", "way-out", SPRING];

pub const NOISE: &str = "noise";
/// The shape in which every cell is drawn from all kinds.
pub const MIXED: &str = "mixed";
/// The path that starts with one cell of a third kind, even if no such cell has to occur.
pub const SPRING: &str = "spring";

fn noise(dice: &mut Dice, size: Size) -> Outline {
    let share = dice.within(0..=1000);
    of_cells(size, |_| dice.per_mille(share))
}

fn solid(_: &mut Dice, size: Size) -> Outline {
    of_cells(size, |_| true)
}

fn maze(dice: &mut Dice, size: Size) -> Outline {
    of_path(shapes::maze(dice, size))
}

fn corridors(_: &mut Dice, size: Size) -> Outline {
    of_path(shapes::serpentine(size))
}

fn switchbacks(_: &mut Dice, size: Size) -> Outline {
    let Path { cells, end } = shapes::serpentine(Size::new(size.cols, size.rows));
    Outline { is_open: cells.transposed(), start: (0, 0), end: (end.1, end.0), relief: None }
}

fn spiral(_: &mut Dice, size: Size) -> Outline {
    of_path(shapes::spiral(size))
}

fn rings(dice: &mut Dice, size: Size) -> Outline {
    let thickness = dice.magnitude((size.rows.min(size.cols) / 4).max(1));
    let Outline { is_open, .. } =
        of_cells(size, |cell| (shapes::depth(size, cell) / thickness).is_multiple_of(2));
    Outline { is_open, start: (0, 0), end: (size.rows / 2, size.cols / 2), relief: None }
}

/// A chessboard, or diagonal lines further apart.
fn diagonal(dice: &mut Dice, size: Size) -> Outline {
    let pitch = dice.within(2..=4);
    let rises = dice.per_mille(500);
    of_cells(size, |(row, col)| {
        (if rises { row + col } else { row + (pitch - 1) * col }) % pitch != 1
    })
}

fn patches(dice: &mut Dice, size: Size) -> Outline {
    let mut cells = Cells::filled(size, 1);
    for _ in 0..dice.within(1..=(size.rows + size.cols).isqrt()) {
        let extent = Size::new(dice.magnitude(size.rows), dice.magnitude(size.cols));
        shapes::paint(&mut cells, dice.position(size), extent, u8::from(dice.per_mille(300)));
    }
    of_cells(size, |cell| cells[cell] == 1)
}

fn slope(_: &mut Dice, size: Size) -> Outline {
    of_heights(size, false, |(row, col)| row + col)
}

/// Rises from all four corners to the middle.
fn ridge(_: &mut Dice, size: Size) -> Outline {
    let height = |(row, col): Position| row.min(size.rows - 1 - row) + col.min(size.cols - 1 - col);
    Outline { end: (size.rows / 2, size.cols / 2), ..of_heights(size, false, height) }
}

fn cycle(_: &mut Dice, size: Size) -> Outline {
    of_heights(size, true, |(row, col)| row + col)
}

/// Rises along each row, and turns at its end.
fn staircase(_: &mut Dice, size: Size) -> Outline {
    let along = |(row, col): Position| if row % 2 == 0 { col } else { size.cols - 1 - col };
    of_heights(size, false, |cell| cell.0 * size.cols + along(cell))
}

/// Open ground, with a wall three cells thick around the far corner, since some puzzles let one be broken.
fn walled(_: &mut Dice, size: Size) -> Outline {
    of_cells(size, |(row, col)| !(1..=3).contains(&(size.rows - 1 - row + size.cols - 1 - col)))
}

fn halves(_: &mut Dice, size: Size) -> Outline {
    of_cells(size, |(row, col)| 2 * (row * size.cols + col) < size.area())
}

/// Open ground, with a channel from the top left corner to the middle. A search from that corner then
/// spreads to all four sides at once.
fn fountain(_: &mut Dice, size: Size) -> Outline {
    let (middle_row, middle_col) = (size.rows / 2, size.cols / 2);
    of_cells(size, |(row, col)| {
        let is_below_the_top = row == 1 && col < middle_col;
        let is_beside_the_fall =
            row < middle_row && (col == middle_col + 1 || col + 1 == middle_col && row > 0);
        !is_below_the_top && !is_beside_the_fall
    })
}

/// The spiral, walked from its middle.
fn way_out(dice: &mut Dice, size: Size) -> Outline {
    let inwards = spiral(dice, size);
    Outline { start: inwards.end, end: inwards.start, ..inwards }
}

fn of_heights(size: Size, wraps: bool, height: impl Fn(Position) -> usize) -> Outline {
    let heights = Cells::from_fn(size, |cell| height(cell) as u64);
    Outline { relief: Some(Relief { heights, wraps }), ..of_cells(size, |_| true) }
}

fn of_cells(size: Size, is_open: impl FnMut(Position) -> bool) -> Outline {
    Outline {
        is_open: Cells::from_fn(size, is_open),
        start: (0, 0),
        end: (size.rows - 1, size.cols - 1),
        relief: None,
    }
}

/// A winding path may stop a cell short of the far corner, where many puzzles have their goal, so
/// the last two cells of both far edges are opened.
fn of_path(Path { mut cells, end }: Path) -> Outline {
    let Size { rows, cols } = cells.size();
    for cell in [
        (rows - 1, cols - 1),
        (rows - 1, cols.saturating_sub(2)),
        (rows.saturating_sub(2), cols - 1),
    ] {
        cells[cell] = true;
    }
    Outline { is_open: cells, start: (0, 0), end, relief: None }
}
