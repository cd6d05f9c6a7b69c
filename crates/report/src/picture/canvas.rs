//! A picture in indexed colour, with the few things that can be drawn on it.

use meltgrid_grid::{Cells, Position, Size};

use super::ink::Ink;

/// The printable ASCII characters side by side, with `#` for each dark pixel. They are the 7×14 font
/// "Misc Fixed" of the X Window System, which is in the public domain.
const FONT: &str = include_str!("font.txt");
pub const LETTER_WIDTH: usize = 7;
pub const LINE_HEIGHT: usize = 20;

const PAPER: u8 = 0;
const LETTERS: u8 = 1;

/// Red, green and blue for each pixel value: paper, letters, and then the inks.
pub fn palette() -> Vec<u8> {
    [[255; 3], [0; 3]].into_iter().chain(Ink::palette()).flatten().collect()
}

pub struct Canvas {
    pub pixels: Cells,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { pixels: Cells::filled(size, PAPER) }
    }

    pub fn rectangle(&mut self, corner: Position, extent: Size, ink: Ink) {
        self.fill(corner, extent, ink.index() + 2);
    }

    /// A square with a dark rim, which shows on any background.
    pub fn marker(&mut self, (top, left): Position, side: usize, ink: Ink) {
        self.fill((top, left), Size::new(side, side), LETTERS);
        self.rectangle((top + 1, left + 1), Size::new(side - 2, side - 2), ink);
    }

    pub fn text(&mut self, (top, left): Position, text: &str) {
        for (index, letter) in text.chars().enumerate() {
            let letter = if letter == ' ' || letter.is_ascii_graphic() { letter } else { '?' };
            self.letter((top, left + index * LETTER_WIDTH), letter);
        }
    }

    fn letter(&mut self, (top, left): Position, letter: char) {
        let start = (letter as usize - ' ' as usize) * LETTER_WIDTH;
        for (row, line) in FONT.lines().enumerate() {
            for (col, _) in line[start..][..LETTER_WIDTH].match_indices('#') {
                self.fill((top + row, left + col), Size::new(1, 1), LETTERS);
            }
        }
    }

    fn fill(&mut self, (top, left): Position, extent: Size, value: u8) {
        let size = self.pixels.size();
        for row in top..size.rows.min(top + extent.rows) {
            (left..size.cols.min(left + extent.cols))
                .for_each(|col| self.pixels[(row, col)] = value);
        }
    }
}
