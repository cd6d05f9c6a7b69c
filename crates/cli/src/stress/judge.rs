//! Runs the program on grids, and gives verdicts.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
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
    /// The longest that a small grid has taken, which is about the program's start-up time.
    pub start_up: Duration,
    program: Program,
    runners: Vec<Runner>,
}

impl Drop for Judge {
    fn drop(&mut self) {
        // Nothing may still be running when the program's folder goes.
        self.runners.clear();
    }
}

impl Judge {
    pub fn new(program: Program, limits: Limits, runners: Vec<Runner>) -> Self {
        Self { limits, start_up: Duration::ZERO, program, runners }
    }

    /// Shorter limits for small grids, so that each hang costs little. A time verdict under them
    /// is only a suspicion until [`Self::run_alone`] confirms it.
    pub fn hasty_limits(&self, size: Size) -> Limits {
        let hasty = (self.limits.time / 10)
            .min(Duration::from_millis(250))
            .saturating_add(3 * self.start_up);
        let time = if is_small(size) { hasty.min(self.limits.time) } else { self.limits.time };
        Limits::new(time, self.limits.memory_mb)
    }

    /// Runs under the full limits, with nothing else running.
    pub fn run_alone<P: Puzzle>(&mut self, grid: P::Grid) -> Result<Trial<P>> {
        let trial = trial(&mut self.runners[0], &self.program, grid, self.limits)?;
        self.learn(&trial);
        Ok(trial)
    }

    pub fn run_hastily<P: Puzzle>(&mut self, grid: P::Grid) -> Result<Trial<P>> {
        let limits = self.hasty_limits(grid.size());
        trial(&mut self.runners[0], &self.program, grid, limits)
    }

    pub fn learn<P: Puzzle>(&mut self, trial: &Trial<P>) {
        if is_small(trial.grid.size()) && trial.outcome.ending == Ending::Finished {
            self.start_up = self.start_up.max(trial.outcome.time);
        }
    }

    /// Runs jobs hastily on all runners until `passes` is false for one. Returns the jobs that did
    /// not pass, in their order. `grid_of` may decline a job.
    pub fn run_until_failure<P: Puzzle, Job: Send>(
        &mut self,
        jobs: impl Iterator<Item = Job> + Send,
        grid_of: impl Fn(&Job) -> Option<P::Grid> + Sync,
        passes: impl Fn(&Job, &Trial<P>) -> bool + Sync,
    ) -> Result<Vec<(Job, Trial<P>)>> {
        let mut runners = std::mem::take(&mut self.runners);
        let (jobs, stop) = (Mutex::new(jobs.enumerate()), AtomicBool::new(false));
        let next = || (!stop.load(Ordering::Relaxed)).then(|| jobs.lock().ok()?.next()).flatten();
        let work = |runner: &mut Runner| {
            while let Some((index, job)) = next() {
                let Some(grid) = grid_of(&job) else { continue };
                let limits = self.hasty_limits(grid.size());
                let trial = trial(runner, &self.program, grid, limits);
                if !trial.as_ref().is_ok_and(|trial| passes(&job, trial)) {
                    stop.store(true, Ordering::Relaxed);
                    return Some((index, job, trial));
                }
            }
            None
        };
        let mut failures: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> =
                runners.iter_mut().map(|runner| scope.spawn(|| work(runner))).collect();
            workers
                .into_iter()
                .filter_map(|worker| worker.join().expect("a worker panicked"))
                .collect()
        });
        self.runners = runners;
        failures.sort_by_key(|&(index, ..)| index);
        failures.into_iter().map(|(_, job, trial)| Ok((job, trial?))).collect()
    }
}

fn trial<P: Puzzle>(
    runner: &mut Runner,
    program: &Program,
    grid: P::Grid,
    limits: Limits,
) -> Result<Trial<P>> {
    let outcome = runner.run(program, grid.to_string().as_bytes(), limits)?;
    Ok(Trial { expected: P::printed(P::solve(&grid)), grid, outcome })
}
