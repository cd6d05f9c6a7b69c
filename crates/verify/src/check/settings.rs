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
    pub(crate) growing_time: Duration,
    pub(crate) shrinking_time: Duration,
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl Check {
    /// Seed 1, 2000 random cases and as many bred ones, 30 s for the largest inputs, 20 s for shrinking,
    /// and 5 s of patience.
    pub const fn new() -> Self {
        Self {
            seed: 1,
            cases: 2000,
            full_size: false,
            patience: Duration::from_secs(5),
            growing_time: Duration::from_secs(30),
            shrinking_time: Duration::from_secs(20),
        }
    }

    /// Draws other grids.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of random cases, and of those that are bred from them.
    pub const fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Sets the time for the largest inputs. Each starts small and doubles its sides, until it has the judge's
    /// largest size or would take too long. Zero leaves them out.
    pub const fn growing_time(self, growing_time: Duration) -> Self {
        Self { growing_time, ..self }
    }

    /// Sets the time after which a failure is reported as it is, though it might shrink further.
    pub const fn shrinking_time(self, shrinking_time: Duration) -> Self {
        Self { shrinking_time, ..self }
    }

    /// Tries the largest inputs however long they take, which for a naive solver is minutes.
    pub const fn full_size(self, full_size: bool) -> Self {
        Self { full_size, ..self }
    }

    /// Sets how long the solver may take on one input before that is printed to standard error.
    pub const fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }
}
