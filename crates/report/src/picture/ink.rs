//! What a cell shows, as a character and as a colour.
//!
//! The hues are those of Okabe and Ito's palette, which colour-blind people can tell apart.

use anstyle::{Ansi256Color, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Water,
    Ice,
    /// Melted in this very step.
    Melted,
    FirstWater,
    SecondWater,
    Route,
    Swan,
    Cheese,
    Hole,
    /// Ice of an iceberg's piece, numbered from 0 and wrapped to the hues that there are.
    Piece {
        hue: u8,
        height: u8,
    },
}

pub type Rgb = [u8; 3];

const NAVY: Rgb = [16, 32, 64];
const SNOW: Rgb = [226, 234, 242];
const YELLOW: Rgb = [240, 228, 66];
const ORANGE: Rgb = [230, 159, 0];
const SKY: Rgb = [86, 180, 233];
const GREEN: Rgb = [0, 158, 115];
const BLUE: Rgb = [0, 114, 178];
const VERMILION: Rgb = [213, 94, 0];
const PURPLE: Rgb = [204, 121, 167];

const PIECE_HUES: [Rgb; 6] = [SKY, VERMILION, GREEN, PURPLE, BLUE, ORANGE];

/// Every ink but the pieces, with its character and its colour.
const PLAIN: &[(Ink, char, Rgb)] = &[
    (Ink::Water, '.', NAVY),
    (Ink::Ice, 'X', SNOW),
    (Ink::Melted, '~', YELLOW),
    (Ink::FirstWater, 'a', BLUE),
    (Ink::SecondWater, 'b', GREEN),
    (Ink::Route, '*', VERMILION),
    (Ink::Swan, 'L', PURPLE),
    (Ink::Cheese, '#', VERMILION),
    (Ink::Hole, 'o', SKY),
];

impl Ink {
    pub fn piece(number: u32, height: u8) -> Self {
        Self::Piece { hue: (number % PIECE_HUES.len() as u32) as u8, height }
    }

    /// Every ink's colour, in the order of [`Self::index`]. Lower ice is paler.
    pub fn palette() -> impl Iterator<Item = Rgb> {
        let shade = |hue: Rgb, height: u32| {
            hue.map(|channel| 255 - ((255 - u32::from(channel)) * (height + 8) / 18) as u8)
        };
        let pieces = PIECE_HUES
            .into_iter()
            .flat_map(move |hue| (1..=10).map(move |height| shade(hue, height)));
        PLAIN.iter().map(|&(.., colour)| colour).chain(pieces)
    }

    pub fn colour(self) -> Rgb {
        Self::palette().nth(self.index().into()).expect("every ink has a colour")
    }

    pub fn index(self) -> u8 {
        match self {
            Self::Piece { hue, height } => PLAIN.len() as u8 + 10 * hue + height - 1,
            _ => PLAIN.iter().take_while(|&&(ink, ..)| ink != self).count() as u8,
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Piece { height, .. } => height.to_string(),
            _ => PLAIN[usize::from(self.index())].1.into(),
        }
    }

    /// Both colours are set, so that it reads alike on dark and light terminals.
    pub fn style(self) -> Style {
        let colour = match self {
            Self::Piece { hue, .. } => PIECE_HUES[usize::from(hue)],
            _ => PLAIN[usize::from(self.index())].2,
        };
        // Steps of the 6×6×6 cube, whose levels are 0, 95, 135, 175, 215 and 255.
        let [red, green, blue] =
            colour.map(|channel| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 });
        let letters = if green >= 3 { 16 } else { 231 };
        Ansi256Color(letters).on(Ansi256Color(16 + 36 * red + 6 * green + blue))
    }
}
