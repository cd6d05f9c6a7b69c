//! Kinds of cheese. Stored seeds depend on every detail here: add families, never change one.

use meltgrid_grid::{Cells, Cheese, Size};

use crate::cases::dice::Dice;
use crate::cases::shapes;
use crate::family::{Family, Fit};

const FULL: Size = Size::new(100, 100);
const ANY: Fit = Fit::AtLeast(3, 3);
const HOLLOW: Fit = Fit::AtLeast(5, 5);

#[rustfmt::skip]
pub const ALL: &[Family<Cheese>] = &[
    Family::new("holes", holes, HOLLOW, FULL, "holes that count as air, or that never open"),
    Family::new("solid", solid, ANY, FULL, "melting by one side or in place; the longest life"),
    Family::new("porous", porous, ANY, FULL, "many small holes that open into each other"),
    Family::new("noise", noise, ANY, FULL, "plain slips, at a density that the seed picks"),
    Family::new("crumb", crumb, ANY, FULL, "recursion and marking on pop, in nearly all air"),
    Family::new("shells", shells, HOLLOW, FULL, "cheese inside a hole inside cheese"),
    Family::new("cave", cave, HOLLOW, FULL, "one large hole that opens all at once"),
    Family::new("lattice", lattice, HOLLOW, FULL, "holes that touch only at corners"),
    Family::new("spiral", spiral, HOLLOW, FULL, "air that must wind all the way in within one hour"),
    Family::new("maze", maze, HOLLOW, FULL, "a sealed maze that fills at once when it opens"),
    Family::new("stairs", stairs, HOLLOW, FULL, "a sealed channel that turns at every cell"),
    Family::new("chessboard", chessboard, HOLLOW, FULL, "as many separate holes as there can be"),
];

fn solid(_: &mut Dice, size: Size) -> Cells {
    Cells::filled(size, 1)
}

fn holes(dice: &mut Dice, size: Size) -> Cells {
    let pitch = dice.within(2..=2 + size.rows.min(size.cols) / 8);
    let gap = dice.within(1..=3);
    let in_hole = |index: usize| index % (pitch + gap - 1) >= pitch - 1;
    sealed(Cells::from_fn(size, |(row, col)| u8::from(!(in_hole(row) && in_hole(col)))))
}

fn porous(dice: &mut Dice, size: Size) -> Cells {
    speckled(dice, size, 800)
}

fn noise(dice: &mut Dice, size: Size) -> Cells {
    let share = dice.within(300..=1000);
    speckled(dice, size, share)
}

fn crumb(dice: &mut Dice, size: Size) -> Cells {
    speckled(dice, size, 0)
}

fn shells(dice: &mut Dice, size: Size) -> Cells {
    let pitch = dice.within(2..=2 + size.rows.min(size.cols) / 10);
    Cells::from_fn(size, |cell| u8::from(shapes::depth(size, cell) % pitch != pitch - 1))
}

fn cave(dice: &mut Dice, size: Size) -> Cells {
    let thickness = dice.within(1..=(size.rows.min(size.cols) / 4).max(1));
    Cells::from_fn(size, |cell| u8::from(shapes::depth(size, cell) < thickness))
}

/// Diagonal lines of holes, which meet the outside at a corner too.
fn lattice(dice: &mut Dice, size: Size) -> Cells {
    let pitch = dice.within(3..=5);
    Cells::from_fn(size, |(row, col)| u8::from(row % pitch != col % pitch))
}

/// A coiled wall two cells thick, with a channel one cell wide between its turns.
fn spiral(_: &mut Dice, size: Size) -> Cells {
    let plan_index = |index: usize| index / 3 * 2 + usize::from(index % 3 == 2);
    let plan =
        shapes::spiral(Size::new(plan_index(size.rows - 1) + 1, plan_index(size.cols - 1) + 1));
    Cells::from_fn(size, |(row, col)| u8::from(plan.cells[(plan_index(row), plan_index(col))]))
}

fn maze(dice: &mut Dice, size: Size) -> Cells {
    let wall = dice.within(1..=(size.rows.min(size.cols) / 5).max(1));
    let inner = shapes::maze(dice, Size::new(size.rows - 2 * wall, size.cols - 2 * wall));
    shapes::placed(&inner.cells.map(u8::from), size, wall).map(|passage| 1 - passage)
}

fn stairs(_: &mut Dice, size: Size) -> Cells {
    let inner = shapes::stairs(Size::new(size.rows - 2, size.cols - 2));
    shapes::placed(&inner.cells.map(u8::from), size, 1).map(|passage| 1 - passage)
}

fn chessboard(_: &mut Dice, size: Size) -> Cells {
    sealed(Cells::from_fn(size, |(row, col)| u8::from((row + col) % 2 == 1)))
}

/// One cell is always cheese, as the judge wants.
fn speckled(dice: &mut Dice, size: Size, per_mille: usize) -> Cells {
    let mut cells = Cells::from_fn(size, |_| u8::from(dice.per_mille(per_mille)));
    cells[dice.position(size)] = 1;
    cells
}

fn sealed(cells: Cells) -> Cells {
    Cells::from_fn(cells.size(), |cell| {
        cells[cell].max(u8::from(shapes::depth(cells.size(), cell) == 0))
    })
}
