//! One day's water, at one bit a cell, which melts the whole lake's ice at once.

use meltgrid_grid::{Grid, Lake, Position, Size};

/// Each row's [words](crate::bits) are followed by a dry word, and a dry row lies above the lake and
/// below it. So every word has four beside it.
#[derive(Clone)]
pub struct Water {
    pub day: u32,
    pub size: Size,
    words: Vec<u64>,
    /// The distance between a word and the one below it.
    stride: usize,
}

/// A lake is crowded if it has a run of water for every so many cells, or a separate water for every so many.
const CELLS_PER_RUN: usize = 16;
const CELLS_PER_WATER: usize = 256;
/// This many runs in each row, and this many waters in all, never make a crowd.
const FEW_RUNS: usize = 2;
const FEW_WATERS: usize = 64;

impl Water {
    pub fn new(lake: &Lake) -> Self {
        let size = lake.size();
        let stride = size.cols.div_ceil(64) + 1;
        let mut words = vec![0; (size.rows + 2) * stride];
        for (row, words) in words.chunks_mut(stride).skip(1).take(size.rows).enumerate() {
            words[..stride - 1].copy_from_slice(lake.water_bits(row));
        }
        Self { day: 0, size, words, stride }
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        self.words_from((row + 1) * self.stride)
    }

    pub fn has(&self, (row, col): Position) -> bool {
        self.row(row)[col / 64] >> (col % 64) & 1 == 1
    }

    /// The water of a later day.
    pub fn on_day(&self, day: u32) -> Self {
        let mut water = self.clone();
        let mut spare = self.clone();
        while water.day < day {
            water.melt_into(&mut spare);
            std::mem::swap(&mut water, &mut spare);
        }
        water
    }

    /// Whether it has so many shores that listing their seams would cost more than melting on does.
    pub fn is_crowded(&self) -> bool {
        let mut runs = 0;
        let mut peaks = 0;
        for (&here, &north) in self.words[self.stride..].iter().zip(&self.words) {
            // A run that crosses into the next word is counted again, which is near enough.
            let starts = here & !(here << 1);
            runs += starts.count_ones() as usize;
            // Most waters have one peak: a start with no water above it or to its north-east.
            peaks += (starts & !north & !(north >> 1)).count_ones() as usize;
        }
        let area = self.size.area();
        runs > FEW_RUNS * self.size.rows + area / CELLS_PER_RUN
            || peaks > FEW_WATERS + area / CELLS_PER_WATER
    }

    fn melt_into(&self, tomorrow: &mut Self) {
        let length = self.stride - 1;
        let inside_last_word = u64::MAX >> (64 * length - self.size.cols);
        for start in (1..=self.size.rows).map(|row| row * self.stride) {
            let here = self.words_from(start);
            let north = self.words_from(start - self.stride);
            let south = self.words_from(start + self.stride);
            let west = self.words_from(start - 1);
            let east = self.words_from(start + 1);
            let melted = &mut tomorrow.words[start..][..length];
            for word in 0..length {
                let from_west = here[word] << 1 | west[word] >> 63;
                let from_east = here[word] >> 1 | east[word] << 63;
                melted[word] = here[word] | north[word] | south[word] | from_west | from_east;
            }
            melted[length - 1] &= inside_last_word;
        }
        tomorrow.day = self.day + 1;
    }

    /// As many words as a row has.
    #[inline]
    fn words_from(&self, start: usize) -> &[u64] {
        &self.words[start..][..self.stride - 1]
    }
}
