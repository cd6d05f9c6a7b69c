//! A lake that melts a day at a time, touching only the shore.

use meltgrid_grid::{Grid, Lake};

use crate::flat::{Cell, Frame};
use crate::runs::ones;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Ice,
    Water,
    /// The frame around the lake.
    Bank,
}

pub struct Thaw {
    pub frame: Frame,
    pub surface: Vec<Surface>,
    /// The water that can still melt something: after day 0, what melted last.
    shore: Vec<Cell>,
    spare: Vec<Cell>,
}

impl Thaw {
    pub fn new(lake: &Lake) -> Self {
        let frame = Frame::around(lake.size());
        let surface = surface(lake, frame);
        let shore = first_shore(lake, frame);
        Self { frame, surface, shore, spare: Vec::new() }
    }

    /// Melts one day's ice.
    pub fn advance(&mut self) {
        let Self { frame, surface, shore, spare: melted } = self;
        let (frame, surface) = (*frame, surface.as_mut_slice());
        melted.clear();
        for &cell in shore.iter() {
            for side in frame.sides(cell as usize) {
                if surface[side] == Surface::Ice {
                    surface[side] = Surface::Water;
                    melted.push(side as Cell);
                }
            }
        }
        std::mem::swap(shore, melted);
    }

    /// What the last `advance` melted.
    pub fn shore(&self) -> &[Cell] {
        &self.shore
    }
}

/// The lake on day 0.
fn surface(lake: &Lake, frame: Frame) -> Vec<Surface> {
    let mut surface = vec![Surface::Bank; frame.area()];
    for (row, cells) in frame.rows().enumerate() {
        let bytes = lake.water_bits(row).iter().flat_map(|word| word.to_le_bytes());
        for (cells, byte) in surface[cells].chunks_mut(8).zip(bytes) {
            for (bit, cell) in cells.iter_mut().enumerate() {
                *cell = if byte >> bit & 1 == 1 { Surface::Water } else { Surface::Ice };
            }
        }
    }
    surface
}

/// The water that has ice or the bank on some side.
pub fn first_shore(lake: &Lake, frame: Frame) -> Vec<Cell> {
    let word_at = |row: usize, word: usize| {
        if row < lake.size().rows {
            lake.water_bits(row).get(word).copied().unwrap_or(0)
        } else {
            0
        }
    };
    let mut shore = Vec::new();
    for row in 0..lake.size().rows {
        for (word, &water) in lake.water_bits(row).iter().enumerate() {
            let upright = word_at(row.wrapping_sub(1), word) & word_at(row + 1, word);
            let west = water << 1 | word_at(row, word.wrapping_sub(1)) >> 63;
            let east = water >> 1 | word_at(row, word + 1) << 63;
            let first = frame.index((row, word * 64));
            shore.extend(ones(water & !(upright & west & east)).map(|bit| (first + bit) as Cell));
        }
    }
    shore
}
