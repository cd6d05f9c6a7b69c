//! Random choices that are the same on every platform and in every release.
//!
//! Only ChaCha8's raw output is used: a library's ranges and shuffles may change between versions.

use std::ops::RangeInclusive;

use meltgrid_grid::{Position, Size};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each stream of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A seed for further dice, short enough to type.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u32().into()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// A number from 1 to `most`, with each order of magnitude about as likely as the next.
    pub fn magnitude(&mut self, most: usize) -> usize {
        let top = most >> self.below(most.ilog2() as usize + 1);
        self.within(top / 2 + 1..=top)
    }

    /// Half the time any number alike, and half the time any magnitude above the start alike.
    pub fn spread(&mut self, range: RangeInclusive<usize>) -> usize {
        if self.per_mille(500) {
            return self.within(range);
        }
        range.start() - 1 + self.magnitude(range.end() - range.start() + 1)
    }

    /// A number from 0 to `most`, which may be any size.
    pub fn up_to(&mut self, most: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * (u128::from(most) + 1)) >> 64) as u64
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn per_mille(&mut self, share: usize) -> bool {
        self.below(1000) < share
    }

    pub fn position(&mut self, size: Size) -> Position {
        (self.below(size.rows), self.below(size.cols))
    }
}
