//! The settings of a check.

use std::time::Duration;

/// The settings of [`check`](crate::check()).
///
/// ```
/// use meltgrid_verify::{Check, Icebergs, solvers::iceberg};
///
/// Check::new().seed(7).cases(100).full_size(true).run::<Icebergs>(|grid| iceberg::solve(grid).printed())?;
/// # Ok::<(), meltgrid_verify::Counterexample<Icebergs>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub(crate) seed: u64,
    pub(crate) cases: u64,
    pub(crate) full_size: bool,
    pub(crate) patience: Duration,
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl Check {
    /// Seed 1, 2000 random cases and as many bred ones, a few large grids that last few steps, and
    /// 5 s of patience.
    pub const fn new() -> Self {
        Self { seed: 1, cases: 2000, full_size: false, patience: Duration::from_secs(5) }
    }

    /// Draws other grids.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of random cases, and of those that are bred from them.
    pub const fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Adds every family at the judge's largest size, where a naive solver needs minutes.
    pub const fn full_size(self, full_size: bool) -> Self {
        Self { full_size, ..self }
    }

    /// Sets how long the solver may take on one input before that is printed to standard error.
    pub const fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }
}
