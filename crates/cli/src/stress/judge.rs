//! Runs the program on grids, and gives verdicts.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use meltgrid_grid::{Grid, Size};
use meltgrid_runner::{Ending, Limits, Outcome, Program, Runner};
use meltgrid_verify::{Behaviour, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
        }
    }
}

/// One run on one grid.
#[derive(Clone)]
pub struct Trial<P: Puzzle> {
    pub grid: P::Grid,
    pub expected: u32,
    pub outcome: Outcome,
}

impl<P: Puzzle> Trial<P> {
    pub fn verdict(&self) -> Verdict {
        match self.outcome.ending {
            Ending::Finished if self.tokens() == [self.expected.to_string()] => Verdict::Accepted,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::OutOfOutput => Verdict::OutputLimit,
            _ => Verdict::RuntimeError,
        }
    }

    pub fn tokens(&self) -> Vec<&str> {
        self.outcome.stdout.split_ascii_whitespace().collect()
    }

    /// The run in the terms of the known mistakes, if it can be put in them.
    pub fn behaviour(&self) -> Option<Behaviour> {
        match (&self.outcome.ending, self.tokens().as_slice()) {
            (Ending::Finished, [token]) => token.parse().ok().map(Behaviour::Prints),
            (Ending::OutOfTime, _) => Some(Behaviour::Hangs),
            _ => None,
        }
    }
}

/// No sound program needs noticeably longer for such a grid than it needs to start.
pub fn is_small(size: Size) -> bool {
    size.area() <= 400
}

pub struct Judge {
    pub limits: Limits,
    start_up_micros: AtomicU64,
    // Dropped in this order, so that nothing is running when the program's folder goes.
    runners: Vec<Runner>,
    program: Program,
}

impl Judge {
    pub fn new(program: Program, limits: Limits, runners: Vec<Runner>) -> Self {
        Self { limits, start_up_micros: AtomicU64::new(0), program, runners }
    }

    /// The longest that a small grid has taken, which is about the program's start-up time.
    pub fn start_up(&self) -> Duration {
        Duration::from_micros(self.start_up_micros.load(Ordering::Relaxed))
    }

    /// Shorter limits for small grids, so that each hang costs little. A time verdict under them
    /// is only a suspicion until [`Self::run_alone`] confirms it.
    fn hasty_limits(&self, size: Size) -> Limits {
        let slack =
            (self.limits.time / 10).clamp(Duration::from_millis(50), Duration::from_millis(300));
        let hasty = self.limits.time.min(slack + 3 * self.start_up());
        Limits::new(if is_small(size) { hasty } else { self.limits.time }, self.limits.memory_mb)
    }

    /// Runs under the full limits, with nothing else running.
    pub fn run_alone<P: Puzzle>(&mut self, grid: P::Grid) -> Result<Trial<P>> {
        self.with_runners(|judge, runners| judge.trial(&mut runners[0], grid, judge.limits))
    }

    pub fn run_hastily<P: Puzzle>(&mut self, grid: P::Grid) -> Result<Trial<P>> {
        let limits = self.hasty_limits(grid.size());
        self.with_runners(|judge, runners| judge.trial(&mut runners[0], grid, limits))
    }

    /// Runs jobs hastily on all runners until `passes` is false for one. Returns the jobs that did
    /// not pass, in their order. `grid_of` may decline a job.
    pub fn run_until_failure<P: Puzzle, Job: Send>(
        &mut self,
        jobs: impl Iterator<Item = Job> + Send,
        grid_of: impl Fn(&Job) -> Option<P::Grid> + Sync,
        passes: impl Fn(&Job, &Trial<P>) -> bool + Sync,
    ) -> Result<Vec<(Job, Trial<P>)>> {
        let (jobs, stop) = (Mutex::new(jobs.enumerate()), AtomicBool::new(false));
        let next = || (!stop.load(Ordering::Relaxed)).then(|| jobs.lock().ok()?.next()).flatten();
        let work = |judge: &Self, runner: &mut Runner| {
            while let Some((index, job)) = next() {
                let Some(grid) = grid_of(&job) else { continue };
                let limits = judge.hasty_limits(grid.size());
                let trial = judge.trial(runner, grid, limits);
                if !trial.as_ref().is_ok_and(|trial| passes(&job, trial)) {
                    stop.store(true, Ordering::Relaxed);
                    return Some((index, job, trial));
                }
            }
            None
        };
        let mut failures: Vec<_> = self.with_runners(|judge, runners| {
            thread::scope(|scope| {
                let workers: Vec<_> =
                    runners.iter_mut().map(|runner| scope.spawn(|| work(judge, runner))).collect();
                workers
                    .into_iter()
                    .filter_map(|worker| worker.join().expect("a worker panicked"))
                    .collect()
            })
        });
        failures.sort_by_key(|&(index, ..)| index);
        failures.into_iter().map(|(_, job, trial)| Ok((job, trial?))).collect()
    }

    /// Lends out the runners while the rest of the judge is shared.
    fn with_runners<T>(&mut self, job: impl FnOnce(&Self, &mut [Runner]) -> T) -> T {
        let mut runners = std::mem::take(&mut self.runners);
        let result = job(self, &mut runners);
        self.runners = runners;
        result
    }

    fn trial<P: Puzzle>(
        &self,
        runner: &mut Runner,
        grid: P::Grid,
        limits: Limits,
    ) -> Result<Trial<P>> {
        let outcome = runner.run(&self.program, grid.to_string().as_bytes(), limits)?;
        if is_small(grid.size()) && outcome.ending == Ending::Finished {
            self.start_up_micros.fetch_max(outcome.time.as_micros() as u64, Ordering::Relaxed);
        }
        Ok(Trial { expected: P::printed(P::expected(&grid)), grid, outcome })
    }
}
