//! A picture in indexed colour, with the few things that can be drawn on it.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_7X14};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point};
use embedded_graphics::text::{Baseline, Text};
use meltgrid_grid::{Cells, Position, Size};

use crate::picture::Ink;

pub const LETTER_WIDTH: usize = FONT_7X14.character_size.width as usize;
pub const LINE_HEIGHT: usize = FONT_7X14.character_size.height as usize + 6;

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
        let (corner, style) =
            (Point::new(left as i32, top as i32), MonoTextStyle::new(&FONT_7X14, BinaryColor::On));
        let Ok(_) = Text::with_baseline(text, corner, style, Baseline::Top).draw(self);
    }

    fn fill(&mut self, (top, left): Position, extent: Size, value: u8) {
        let size = self.pixels.size();
        for row in top..size.rows.min(top + extent.rows) {
            (left..size.cols.min(left + extent.cols))
                .for_each(|col| self.pixels[(row, col)] = value);
        }
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> embedded_graphics::geometry::Size {
        (self.pixels.size().cols as u32, self.pixels.size().rows as u32).into()
    }
}

impl DrawTarget for Canvas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, _) in pixels {
            self.fill((point.y as usize, point.x as usize), Size::new(1, 1), LETTERS);
        }
        Ok(())
    }
}
