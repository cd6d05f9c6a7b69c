//! Kinds of lake. Stored seeds depend on every detail here: add families, never change one.

use meltgrid_grid::{Cells, Lake, Position, Size};

use crate::cases::dice::Dice;
use crate::cases::shapes::{self, Path};
use crate::family::{Family, Fit};

const WATER: u8 = Lake::WATER;
const ICE: u8 = Lake::ICE;

const FULL: Size = Size::new(1500, 1500);
const ANY: Fit = Fit::AtLeast(1, 2);
const WINDING: Fit = Fit::AtLeast(3, 3);

#[rustfmt::skip]
pub const ALL: &[Family<Lake>] = &[
    Family::new("ponds", ponds, ANY, FULL, "water that melts ice far from either swan"),
    Family::new("solid", solid, ANY, FULL, "a search that restarts every day; a narrow day counter"),
    Family::new("open", open, ANY, FULL, "recursion, a short queue, marking on pop, an object per cell"),
    Family::new("noise", noise, ANY, FULL, "plain slips, at a density of ice that the seed picks"),
    Family::new("critical", critical, ANY, FULL, "searches through the tangle at the percolation threshold"),
    Family::new("pinholes", pinholes, ANY, FULL, "many fronts that meet after tens of days"),
    Family::new("wall", wall, Fit::AtLeast(1, 3), FULL, "searching a large sea again every day"),
    Family::new("corridors", corridors, WINDING, FULL, "recursion and row-wise floods, on one upright path"),
    Family::new("switchbacks", switchbacks, WINDING, FULL, "recursion and column-wise floods, on one level path"),
    Family::new("spiral", spiral, WINDING, FULL, "floods that sweep a fixed number of times"),
    Family::new("maze", maze, WINDING, FULL, "deep recursion, dead ends and constant turns"),
    Family::new("canals", canals, Fit::AtLeast(7, 7), FULL, "a long way round that opens before the thick walls do"),
    Family::new("diagonal", diagonal, Fit::AtLeast(2, 2), FULL, "waters that touch only at corners"),
    Family::new("row", strip, Fit::Row, Size::new(1, 1500), "halving the ice; swapped rows and columns"),
    Family::new("column", strip, Fit::Column, Size::new(1500, 1), "melting in place; swapped rows and columns"),
    Family::new("adjacent", adjacent, ANY, FULL, "never answering 0"),
    Family::new("same-row", same_row, Fit::AtLeast(2, 2), FULL, "finding one swan per row"),
    Family::new("walled-in", walled_in, ANY, FULL, "swans that melt nothing around them"),
    Family::new("edges", edges, ANY, FULL, "steps off the grid, or from one row's end into the next row"),
    Family::new("stairs", stairs, WINDING, FULL, "floods that take a round for every turn"),
    Family::new("sieve", sieve, ANY, FULL, "a set for each of very many waters, which all meet at once"),
];

fn solid(_: &mut Dice, size: Size) -> Cells {
    in_corners(Cells::filled(size, ICE))
}

fn open(_: &mut Dice, size: Size) -> Cells {
    in_corners(Cells::filled(size, WATER))
}

fn noise(dice: &mut Dice, size: Size) -> Cells {
    let share = dice.within(0..=1000);
    anywhere(speckled(dice, size, share), dice)
}

/// Water stops spanning a large lake at 40.7% of ice.
fn critical(dice: &mut Dice, size: Size) -> Cells {
    let mut cells = speckled(dice, size, 407);
    // A swan on a random cell is nearly always shut in, so each gets a bay.
    let bay = Size::new(size.rows / 20, size.cols / 20);
    shapes::paint(&mut cells, (0, 0), bay, WATER);
    shapes::paint(&mut cells, (size.rows - bay.rows, size.cols - bay.cols), bay, WATER);
    in_corners(cells)
}

fn pinholes(dice: &mut Dice, size: Size) -> Cells {
    anywhere(pricked(dice, size), dice)
}

/// One cell in eighteen is water, evenly spread. That makes very many waters, and few runs of water.
fn sieve(_: &mut Dice, size: Size) -> Cells {
    let is_hole = |(row, col): (usize, usize)| row % 3 == 2 && (col + 2 * (row / 3)) % 6 == 0;
    in_corners(Cells::from_fn(size, |cell| if is_hole(cell) { WATER } else { ICE }))
}

fn ponds(dice: &mut Dice, size: Size) -> Cells {
    let mut cells = Cells::filled(size, ICE);
    for _ in 0..dice.within(1..=(size.rows + size.cols).isqrt()) {
        let extent =
            Size::new(1 + dice.below(size.rows / 8 + 1), 1 + dice.below(size.cols / 8 + 1));
        shapes::paint(&mut cells, dice.position(size), extent, WATER);
    }
    anywhere(cells, dice)
}

fn wall(dice: &mut Dice, size: Size) -> Cells {
    shapes::lengthwise(size, |size| {
        let thickness = dice.within(size.cols / 3..=size.cols / 2);
        let mut cells = Cells::filled(size, WATER);
        let left = (size.cols - thickness) / 2;
        shapes::paint(&mut cells, (0, left), Size::new(size.rows, thickness), ICE);
        in_corners(cells)
    })
}

fn corridors(_: &mut Dice, size: Size) -> Cells {
    at_both_ends(shapes::serpentine(size))
}

fn switchbacks(dice: &mut Dice, size: Size) -> Cells {
    corridors(dice, Size::new(size.cols, size.rows)).transposed()
}

fn spiral(_: &mut Dice, size: Size) -> Cells {
    at_both_ends(shapes::spiral(size))
}

fn stairs(_: &mut Dice, size: Size) -> Cells {
    at_both_ends(shapes::stairs(size))
}

fn maze(dice: &mut Dice, size: Size) -> Cells {
    at_both_ends(shapes::maze(dice, size))
}

/// A maze of thin canals between thick walls, each canal frozen over a random stretch.
fn canals(dice: &mut Dice, size: Size) -> Cells {
    let pitch = dice.within(4..=4 + size.rows.min(size.cols) / 12);
    let plan_side = |side: usize| (side - 1) / pitch * 2 + 1;
    let plan = shapes::maze(dice, Size::new(plan_side(size.rows), plan_side(size.cols)));
    let mut cells = Cells::filled(size, ICE);
    let doors = plan.cells.size().positions().filter(|&(row, col)| (row + col) % 2 == 1);
    for (row, col) in doors.filter(|&door| plan.cells[door]) {
        let line = |length| if row % 2 == 0 { Size::new(1, length) } else { Size::new(length, 1) };
        let (top, left) = (row / 2 * pitch, col / 2 * pitch);
        shapes::paint(&mut cells, (top, left), line(pitch + 1), WATER);
        shapes::paint(
            &mut cells,
            (top + row % 2, left + col % 2),
            line(dice.below(pitch / 2 + 1)),
            ICE,
        );
    }
    with_swans(cells, (0, 0), (plan.end.0 / 2 * pitch, plan.end.1 / 2 * pitch))
}

/// A chessboard, with the swans on two of its squares of water.
fn diagonal(dice: &mut Dice, size: Size) -> Cells {
    let cells = Cells::from_fn(size, |(row, col)| if (row + col) % 2 == 0 { WATER } else { ICE });
    let row = dice.within(1..=size.rows - 1);
    let col = dice.below((size.cols + 1 - row % 2) / 2) * 2 + row % 2;
    with_swans(cells, (0, 0), (row, col))
}

fn strip(dice: &mut Dice, size: Size) -> Cells {
    let water = dice.magnitude(400);
    in_corners(speckled(dice, size, 1000 - water))
}

fn adjacent(dice: &mut Dice, size: Size) -> Cells {
    let first = dice.position(size);
    let sides: Vec<Position> = size.neighbours(first).collect();
    let second = sides[dice.below(sides.len())];
    with_swans(speckled(dice, size, 900), first, second)
}

fn same_row(dice: &mut Dice, size: Size) -> Cells {
    let row = dice.below(size.rows);
    let left = dice.below(size.cols / 2);
    let right = dice.within(size.cols / 2..=size.cols - 1);
    with_swans(pricked(dice, size), (row, left), (row, right))
}

/// Each swan sits alone in a block of ice, in open water.
fn walled_in(dice: &mut Dice, size: Size) -> Cells {
    let swans = two_positions(dice, size);
    let mut cells = Cells::filled(size, WATER);
    for (row, col) in swans {
        let reach = 1 + dice.below(size.rows.max(size.cols) / 6 + 1);
        let corner = (row.saturating_sub(reach), col.saturating_sub(reach));
        let extent = Size::new(row + reach + 1 - corner.0, col + reach + 1 - corner.1);
        shapes::paint(&mut cells, corner, extent, ICE);
    }
    with_swans(cells, swans[0], swans[1])
}

/// The swans are on opposite edges, in cells that follow each other in a flat array.
fn edges(dice: &mut Dice, size: Size) -> Cells {
    let cells = pricked(dice, size);
    let row = dice.below(size.rows - 1);
    with_swans(cells, (row, size.cols - 1), ((row + 1) % size.rows, 0))
}

fn speckled(dice: &mut Dice, size: Size, ice_per_mille: usize) -> Cells {
    Cells::from_fn(size, |_| if dice.per_mille(ice_per_mille) { ICE } else { WATER })
}

/// Ice with a few single cells of water.
fn pricked(dice: &mut Dice, size: Size) -> Cells {
    let mut cells = Cells::filled(size, ICE);
    let most = size.area().isqrt();
    for _ in 0..dice.within(most / 4..=most) {
        cells[dice.position(size)] = WATER;
    }
    cells
}

fn at_both_ends(path: Path) -> Cells {
    with_swans(path.cells.map(|open| if open { WATER } else { ICE }), (0, 0), path.end)
}

fn in_corners(cells: Cells) -> Cells {
    let last = (cells.size().rows - 1, cells.size().cols - 1);
    with_swans(cells, (0, 0), last)
}

fn anywhere(cells: Cells, dice: &mut Dice) -> Cells {
    let [first, second] = two_positions(dice, cells.size());
    with_swans(cells, first, second)
}

fn two_positions(dice: &mut Dice, size: Size) -> [Position; 2] {
    let first = dice.below(size.area());
    let second = (first + 1 + dice.below(size.area() - 1)) % size.area();
    [first, second].map(|offset| (offset / size.cols, offset % size.cols))
}

fn with_swans(mut cells: Cells, first: Position, second: Position) -> Cells {
    cells[first] = Lake::SWAN;
    cells[second] = Lake::SWAN;
    cells
}
