//! What the checker of proofs is given.

use std::borrow::Cow;

use meltgrid_proof::iceberg::Fate;
use meltgrid_proof::{Refusal, Table, cheese, iceberg, swans};

/// An answer, in the form that its puzzle's checker takes.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    SwansMeet(u32),
    Iceberg(Fate),
    CheeseIsGone(u32),
}

/// A grid, a claim about it, and the evidence for that claim.
#[derive(Clone, Debug)]
pub struct Certificate<'a> {
    pub cols: usize,
    pub cells: Cow<'a, [u8]>,
    /// The step in which each cell melts.
    pub times: Cow<'a, [u32]>,
    /// For an iceberg, the order of its cells that shows it whole. The other puzzles need none.
    pub order: Vec<u32>,
    pub claim: Claim,
}

impl Certificate<'_> {
    pub fn check(&self) -> Result<(), Refusal> {
        let grid = Table::new(self.cols, &self.cells)?;
        match self.claim {
            Claim::SwansMeet(day) => swans::check(grid, &self.times, day),
            Claim::Iceberg(fate) => iceberg::check(grid, &self.times, &self.order, fate),
            Claim::CheeseIsGone(hour) => cheese::check(grid, &self.times, hour),
        }
    }
}
