//! Starts the runners, and builds programs on them.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};
use meltgrid_judge::Role;
use meltgrid_runner::{Interrupt, Language, Program, Runner};

use crate::input::shown;
use crate::pool::{Pool, Programs};
use crate::terminal;

/// From the first call on, Ctrl-C raises this in place of ending the process, so that all is tidied.
pub fn interrupt() -> Result<Interrupt> {
    static INTERRUPT: OnceLock<Interrupt> = OnceLock::new();
    if INTERRUPT.set(Interrupt::new()).is_ok() {
        ctrlc::set_handler(|| INTERRUPT.get().map_or((), Interrupt::raise))
            .context("cannot watch for Ctrl-C")?;
    }
    Ok(INTERRUPT.wait().clone())
}

pub struct Workshop {
    runners: Vec<Runner>,
    programs: Programs,
}

impl Workshop {
    /// Starts a runner for each job, or else for each core.
    pub fn open(jobs: Option<u16>) -> Result<Self> {
        let interrupt = interrupt()?;
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let runners =
            (0..jobs.map_or_else(cores, usize::from)).map(|_| Runner::start(interrupt.clone()));
        Ok(Self {
            runners: runners.collect::<Result<Vec<Runner>, _>>()?,
            programs: Programs::new(),
        })
    }

    pub fn build(&mut self, role: Role, source: &Path, language: Language) -> Result<()> {
        let bar = terminal::progress(1, format!("building {}", shown(source)));
        bar.set_position(0);
        let program = self.runners[0].build(source, language)?;
        self.add(role, program);
        Ok(())
    }

    pub fn add(&mut self, role: Role, program: Program) {
        self.programs.insert(role, program);
    }

    /// `budget` is the time at which the progress bar is full.
    pub fn into_pool(self, budget: Duration) -> Pool {
        Pool::new(self.runners, self.programs, budget)
    }
}
