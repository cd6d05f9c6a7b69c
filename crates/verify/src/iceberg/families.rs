//! Kinds of iceberg, each in one piece. Stored seeds depend on every detail here: add families,
//! never change one.

use std::cmp::Ordering;

use meltgrid_grid::{Cells, Iceberg, Size};

use crate::cases::dice::Dice;
use crate::cases::shapes::{self, lengthwise};
use crate::family::{Family, Fit};

const HIGH: u8 = Iceberg::MAX_HEIGHT;

/// 10,000 cells and their border.
const BLOCK: Size = Size::new(102, 102);
/// Room for 10,000 cells, when half the area is sea.
const HALF_SEA: Size = Size::new(141, 142);
const WIDEST: Size = Size::new(300, 300);
const ANY: Fit = Fit::AtLeast(3, 3);

#[rustfmt::skip]
pub const ALL: &[Family<Iceberg>] = &[
    Family::new("dumbbell", dumbbell, Fit::AtLeast(5, 7), Size::new(88, 138), "a split after many years"),
    Family::new("solid", solid, ANY, BLOCK, "no exit when all has melted; recursion; a search per cell"),
    Family::new("late-split", late_split, Fit::AtLeast(7, 7), BLOCK, "a cap on years; a narrow year counter"),
    Family::new("nearly-flat", nearly_flat, ANY, BLOCK, "a ragged coast that lasts for centuries"),
    Family::new("rough", rough, ANY, BLOCK, "melting in place, by one a year, or below zero"),
    Family::new("porous", porous, ANY, BLOCK, "many small lakes that merge and open"),
    Family::new("ring", ring, Fit::AtLeast(5, 5), WIDEST, "lakes that melt nothing; a ring that opens is not split"),
    Family::new("lakes", lakes, Fit::AtLeast(5, 5), BLOCK, "lakes that open one after another"),
    Family::new("snake", snake, Fit::AtLeast(5, 5), HALF_SEA, "recursion 10,000 cells deep; marking on pop"),
    Family::new("spiral", spiral, Fit::AtLeast(5, 5), HALF_SEA, "floods that sweep a fixed number of times"),
    Family::new("comb", comb, Fit::AtLeast(5, 7), Size::new(80, 130), "a split into many pieces at once"),
    Family::new("diagonal", diagonal, Fit::AtLeast(4, 4), Size::new(141, 141), "pieces that touch only at a corner"),
    Family::new("three-way", three_way, Fit::AtLeast(5, 5), WIDEST, "looking for exactly two pieces"),
    Family::new("four-way", four_way, Fit::AtLeast(5, 6), WIDEST, "looking for two or three pieces"),
    Family::new("islet", islet, Fit::AtLeast(5, 7), BLOCK, "a split that leaves one piece again soon after"),
    Family::new("lake-chain", lake_chain, Fit::AtLeast(5, 5), BLOCK, "a search of all the ice whenever two lakes merge"),
    Family::new("broken-chain", broken_chain, Fit::AtLeast(5, 7), BLOCK, "a split in one of many years in which lakes merge"),
];

fn solid(_: &mut Dice, size: Size) -> Cells {
    Cells::filled(size, HIGH)
}

/// A solid block with a flaw at its heart, which cuts the last few cells in two.
fn late_split(_: &mut Dice, size: Size) -> Cells {
    lengthwise(size, |size| {
        let mut cells = Cells::filled(size, HIGH);
        let (row, col) = (size.rows / 2, size.cols / 2);
        if size.rows == size.cols && size.rows % 2 == 0 && size.rows >= 20 {
            // Found by search: these dents split the block a year before it would have been gone.
            cells[(row - 2, col - 1)] = 7;
            cells[(row + 1, col)] = 5;
        } else {
            let seam = Size::new(4 - size.rows % 2, 1);
            shapes::paint(&mut cells, (row - seam.rows / 2, col), seam, 1);
        }
        cells
    })
}

fn nearly_flat(dice: &mut Dice, size: Size) -> Cells {
    Cells::from_fn(size, |_| height(dice, HIGH - 1))
}

fn rough(dice: &mut Dice, size: Size) -> Cells {
    Cells::from_fn(size, |_| height(dice, 1))
}

fn porous(dice: &mut Dice, size: Size) -> Cells {
    let sea = dice.magnitude(300);
    let lowest = height(dice, 1);
    let mut cells =
        Cells::from_fn(size, |_| if dice.per_mille(sea) { 0 } else { height(dice, lowest) });
    cells[(size.rows / 2, size.cols / 2)] = HIGH;
    shapes::largest_piece(&cells)
}

fn dumbbell(dice: &mut Dice, size: Size) -> Cells {
    lengthwise(size, |size| {
        let bite = dice.within(size.rows.div_ceil(4)..=(size.rows - 1) / 2);
        let neck = size.cols / 3..size.cols - size.cols / 3;
        let lowest = height(dice, HIGH - 1);
        Cells::from_fn(size, |(row, col)| {
            let bitten = neck.contains(&col) && row.min(size.rows - 1 - row) < bite;
            if bitten { 0 } else { height(dice, lowest) }
        })
    })
}

/// A frame around one lake, with one weak place that opens it.
fn ring(dice: &mut Dice, size: Size) -> Cells {
    let thickness = (size.rows.min(size.cols) / 36).max(1);
    let mut cells =
        Cells::from_fn(size, |cell| if shapes::depth(size, cell) < thickness { HIGH } else { 0 });
    shapes::paint(&mut cells, (0, dice.below(size.cols)), Size::new(thickness, 1), height(dice, 1));
    cells
}

fn lakes(dice: &mut Dice, size: Size) -> Cells {
    let mut cells = Cells::filled(size, HIGH);
    let inner = Size::new(size.rows - 2, size.cols - 2);
    for _ in 0..dice.magnitude(size.area().isqrt() / 2) {
        let extent =
            Size::new(1 + dice.below(inner.rows / 10 + 1), 1 + dice.below(inner.cols / 10 + 1));
        let (row, col) =
            dice.position(Size::new(inner.rows + 1 - extent.rows, inner.cols + 1 - extent.cols));
        shapes::paint(&mut cells, (row + 1, col + 1), extent, 0);
    }
    shapes::largest_piece(&cells)
}

/// A solid block with rows of one-cell lakes, spaced so that two of them merge in every year.
///
/// Along a row, a lake eats one cell of full height in ten years. So two lakes with `2k` cells
/// between them merge in year `10k`, and up to nine years sooner if the two outer cells are lower.
/// Lakes that merge in year `y` need about `y / 5` cells of room in both directions, so the years
/// that fit grow with the cube root of the area.
fn lake_chain(_: &mut Dice, size: Size) -> Cells {
    lengthwise(size, |size| {
        let mut cells = Cells::filled(size, HIGH);
        let mut year = (0_usize..).find(|years| years.pow(3) > 30 * size.area()).unwrap_or(0);
        let room = year / 5 + 4;
        for row in (room..size.rows.saturating_sub(room)).step_by(room) {
            let mut col = room;
            while year > 10 && col + 2 * year.div_ceil(10) + 1 + room < size.cols {
                let next = col + 2 * year.div_ceil(10) + 1;
                let lowered = ((year - 1) % 10 + 1) as u8;
                cells[(row, col)] = 0;
                cells[(row, next)] = 0;
                cells[(row, col + 1)] = lowered;
                cells[(row, next - 1)] = lowered;
                col = next;
                year -= 1;
            }
        }
        cells
    })
}

/// A chain of lakes, and one corner that a notch cuts off while they are still merging.
fn broken_chain(dice: &mut Dice, size: Size) -> Cells {
    let mut cells = lake_chain(dice, size);
    let reach = (size.rows.min(size.cols) / 3).max(1);
    let neck = dice.within(1..=reach.isqrt());
    let (top, left) = (size.rows - 1 - reach, size.cols - 1 - reach);
    shapes::paint(&mut cells, (top, left + neck), Size::new(1, reach), 0);
    shapes::paint(&mut cells, (top + neck, left), Size::new(reach, 1), 0);
    shapes::largest_piece(&cells)
}

fn snake(dice: &mut Dice, size: Size) -> Cells {
    with_weak_link(dice, &shapes::serpentine(size).cells)
}

fn spiral(dice: &mut Dice, size: Size) -> Cells {
    with_weak_link(dice, &shapes::spiral(size).cells)
}

fn with_weak_link(dice: &mut Dice, path: &Cells<bool>) -> Cells {
    let mut cells = path.map(|on_path| if on_path { HIGH } else { 0 });
    let link = loop {
        let cell = dice.position(path.size());
        if path[cell] {
            break cell;
        }
    };
    cells[link] = height(dice, 1);
    cells
}

/// Thick teeth on a thinner spine.
fn comb(dice: &mut Dice, size: Size) -> Cells {
    lengthwise(size, |size| {
        let pitch = (size.cols / dice.within(3..=8)).max(2);
        let gap = (pitch / 4).max(1);
        let spine = ((pitch - gap).min(size.rows) / 2).max(1);
        Cells::from_fn(
            size,
            |(row, col)| if row < spine || col % pitch < pitch - gap { HIGH } else { 0 },
        )
    })
}

/// Two blocks corner to corner, held together by one low cell.
fn diagonal(dice: &mut Dice, size: Size) -> Cells {
    let (top, left) = (size.rows / 2, size.cols / 2);
    let mut cells =
        Cells::from_fn(size, |(row, col)| if (row < top) == (col < left) { HIGH } else { 0 });
    cells[(top, left - 1)] = dice.within(1..=2) as u8;
    cells
}

/// Three arms on a hub that goes before they do.
fn three_way(dice: &mut Dice, size: Size) -> Cells {
    let hub = (0, size.cols / 2);
    let mut cells =
        Cells::from_fn(size, |(row, col)| if row == hub.0 || col == hub.1 { HIGH } else { 0 });
    cells[hub] = dice.within(1..=3) as u8;
    cells
}

/// Two arms up and down from a bar, each on a hub of its own. The hubs touch and go together.
fn four_way(dice: &mut Dice, size: Size) -> Cells {
    lengthwise(size, |size| {
        let bar = size.rows / 2;
        let left = size.cols / 2 - 1;
        let low = dice.within(1..=3) as u8;
        Cells::from_fn(size, |(row, col)| match row.cmp(&bar) {
            Ordering::Equal if col == left || col == left + 1 => low,
            Ordering::Equal => HIGH,
            Ordering::Less if col == left => HIGH,
            Ordering::Greater if col == left + 1 => HIGH,
            _ => 0,
        })
    })
}

/// A block with a speck on a stalk. The stalk goes in the first year and the speck in the next.
fn islet(dice: &mut Dice, size: Size) -> Cells {
    lengthwise(size, |size| {
        let mut cells = Cells::from_fn(size, |(_, col)| if col + 2 < size.cols { HIGH } else { 0 });
        let row = dice.below(size.rows);
        cells[(row, size.cols - 2)] = dice.within(1..=2) as u8;
        cells[(row, size.cols - 1)] = dice.within(4..=7) as u8;
        cells
    })
}

fn height(dice: &mut Dice, lowest: u8) -> u8 {
    dice.within(lowest.into()..=HIGH.into()) as u8
}
