//! How the cells of each built-in grid are written in sketches, and edited.

use meltgrid_grid::{Cells, Cheese, Grid, Iceberg, Lake, Size};

use crate::cases::shapes;

/// Other crates cannot name this trait.
pub trait Sketched: Grid {
    /// The width of the border that must stay empty.
    const MARGIN: usize;
    /// The value of cells that may move but not vanish.
    const MARKER: Option<u8> = None;
    /// The kinds of cell: how each is written, and its lowest and highest value.
    const KINDS: &'static [(&'static str, u8, u8)];

    /// The cells of one row of a sketch.
    fn sketch_row(text: &str) -> Vec<u8> {
        text.split(' ').map(|number| number.parse().expect("a sketch holds numbers")).collect()
    }

    /// The grid of a sketch, which has slashes between its rows and leaves the border out.
    fn of_sketch(text: &str) -> Self {
        let rows: Vec<Vec<u8>> = text.split('/').map(Self::sketch_row).collect();
        let inner =
            Cells::from_fn(Size::new(rows.len(), rows[0].len()), |(row, col)| rows[row][col]);
        // The judge may want a larger grid, which gets more border below and to the right.
        let side = |inner: usize| (inner + 2 * Self::MARGIN).max(*Self::JUDGE.sides.start());
        let size = Size::new(side(inner.size().rows), side(inner.size().cols));
        Self::from_cells(&shapes::placed(&inner, size, Self::MARGIN)).expect("sketches are valid")
    }
}

/// The letters of a lake, indexed by cell value.
pub const LETTERS: &[u8] = b".XL";

impl Sketched for Lake {
    const MARGIN: usize = 0;
    const MARKER: Option<u8> = Some(Self::SWAN);
    const KINDS: &'static [(&'static str, u8, u8)] = &[
        (".", Self::WATER, Self::WATER),
        ("X", Self::ICE, Self::ICE),
        ("L", Self::SWAN, Self::SWAN),
    ];

    fn sketch_row(text: &str) -> Vec<u8> {
        let value = |letter| LETTERS.iter().position(|&known| known == letter);
        text.bytes().map(|letter| value(letter).expect("a sketch holds letters") as u8).collect()
    }
}

impl Sketched for Iceberg {
    const MARGIN: usize = 1;
    const KINDS: &'static [(&'static str, u8, u8)] = &[("0", 0, 0), ("1–10", 1, Self::MAX_HEIGHT)];
}

impl Sketched for Cheese {
    const MARGIN: usize = 1;
    const KINDS: &'static [(&'static str, u8, u8)] = &[("0", 0, 0), ("1", 1, 1)];
}
