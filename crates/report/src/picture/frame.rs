//! One step as bare colours, for a caller who draws it.

use crate::Locale;
use meltgrid_grid::{Cells, Position, Size};
use meltgrid_judge::{Message, message};

use super::history::History;
use super::ink::Ink;

/// Heights are written only into pictures of up to this side.
const LONGEST_WRITTEN: usize = 40;

/// One step of a melt.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Such as `day 2: they meet`.
    pub label: String,
    /// Red, green and blue for each cell, or for each block of a large grid.
    pub colours: Cells<[u8; 3]>,
    /// What is written on some of them: the swans, and the heights of a small iceberg.
    pub letters: Vec<(Position, String)>,
}

impl History {
    /// A step, scaled down if need be so that no side is over `longest`.
    pub fn frame(&self, step: u32, longest: usize, locale: Locale) -> Frame {
        let Size { rows, cols } = self.times.size();
        let [block_rows, block_cols] = [rows, cols].map(|side| side.div_ceil(longest.max(1)));
        let still = self.still(step.min(self.last), Size::new(block_rows, block_cols), locale);
        let is_written = |&cell: &Position| match still.inks[cell] {
            Ink::Piece { .. } => rows.max(cols) <= LONGEST_WRITTEN,
            ink => ink == Ink::Swan,
        };
        let written = still.inks.size().positions().filter(is_written);
        let palette: Vec<[u8; 3]> = Ink::palette().collect();
        Frame {
            letters: written.map(|cell| (cell, still.inks[cell].text())).collect(),
            colours: still.inks.map(|ink| palette[usize::from(ink.index())]),
            label: still.label,
        }
    }

    /// Each colour, and what it means.
    pub fn legend(&self) -> Vec<([u8; 3], Message)> {
        self.paint.legend().iter().map(|&(ink, key)| (ink.colour(), message!(key))).collect()
    }
}
