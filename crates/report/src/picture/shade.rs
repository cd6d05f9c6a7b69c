//! The colours of a puzzle file's cells.

use anstyle::{Ansi256Color, Style};
use anstyle_lossy::{palette, xterm_to_rgb};

use super::ink::Rgb;

/// For each hue, four shades from the terminal's 256, on all of which black can be read.
pub const SHADES: [[u8; 4]; 10] = [
    [255, 253, 250, 247],
    [153, 117, 75, 39],
    [223, 215, 214, 208],
    [194, 157, 114, 71],
    [224, 217, 210, 203],
    [230, 229, 227, 220],
    [189, 183, 141, 135],
    [195, 159, 87, 44],
    [187, 180, 179, 137],
    [193, 191, 148, 106],
];
pub const GREY: usize = 0;

/// A kind of cell that is named after a colour gets that hue.
pub const NAMED_HUES: [(&str, usize); 5] =
    [("blue", 1), ("green", 3), ("red", 4), ("yellow", 5), ("purple", 6)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    pub hue: usize,
    /// From 0 for the palest to 3.
    pub depth: usize,
}

impl Shade {
    pub const PLAIN: Self = Self { hue: GREY, depth: 0 };

    /// The shade that a thing's name in English calls for, if any.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "empty" | "floor" | "air" => Some(Self::PLAIN),
            "wall" | "rock" | "black block" | "black room" => Some(Self { hue: GREY, depth: 3 }),
            "fire" => Self::named("red"),
            "water" | "flooded" => Self::named("blue"),
            _ => NAMED_HUES
                .iter()
                .find(|(colour, _)| *colour == name)
                .map(|&(_, hue)| Self { hue, depth: 2 }),
        }
    }

    pub fn style(self) -> Style {
        Ansi256Color(16).on(Ansi256Color(SHADES[self.hue][self.depth]))
    }

    pub fn colour(self) -> Rgb {
        rgb(Ansi256Color(SHADES[self.hue][self.depth]))
    }

    /// Every shade's colour, in the order of [`Self::index`].
    pub fn palette() -> impl Iterator<Item = Rgb> {
        SHADES.into_iter().flatten().map(Ansi256Color).map(rgb)
    }

    pub fn index(self) -> u8 {
        (4 * self.hue + self.depth) as u8
    }
}

/// One of the terminal's 256 colours, for a picture or a page.
pub fn rgb(shade: Ansi256Color) -> Rgb {
    let colour = xterm_to_rgb(shade, palette::VGA);
    [colour.r(), colour.g(), colour.b()]
}
