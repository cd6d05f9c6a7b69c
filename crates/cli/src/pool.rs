//! The judge's host on this computer: a thread and a runner for each job.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use futures_channel::oneshot;
use indicatif::ProgressBar;
use meltgrid_judge::{Ending, Host, Limits, Outcome, Progress, Role};
use meltgrid_runner::{self as runner, Program, Runner};

use crate::reports::helper_fault;
use crate::terminal::{self, counted};

struct Job {
    role: Role,
    input: String,
    limits: Limits,
    reply: oneshot::Sender<Result<runner::Outcome, runner::Error>>,
}

pub type Programs = HashMap<Role, Program>;

pub struct Pool {
    jobs: Option<Sender<Job>>,
    workers: Vec<JoinHandle<()>>,
    start: Instant,
    bar: ProgressBar,
}

impl Pool {
    /// `budget` is the time at which the progress bar is full.
    pub fn new(runners: Vec<Runner>, programs: Programs, budget: Duration) -> Self {
        let (jobs, queue) = mpsc::channel();
        let shared = Arc::new((Mutex::new(queue), programs));
        let spawn = |runner: Runner| {
            let shared = Arc::clone(&shared);
            thread::spawn(move || work(runner, &shared.0, &shared.1))
        };
        let workers = runners.into_iter().map(spawn).collect();
        let bar = terminal::progress(budget.as_millis() as u64, "");
        Self { jobs: Some(jobs), workers, start: Instant::now(), bar }
    }
}

fn work(mut runner: Runner, queue: &Mutex<Receiver<Job>>, programs: &Programs) {
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(Job { role, input, limits: wanted, reply }) = next() {
        let mut limits = runner::Limits::new(wanted.time, wanted.memory_mb);
        limits.output_bytes = wanted.output_bytes;
        let _ = reply.send(runner.run(&programs[&role], input.as_bytes(), limits));
    }
}

impl Host for Pool {
    type Error = runner::Error;

    async fn run(
        &self,
        role: Role,
        input: String,
        limits: Limits,
    ) -> Result<Outcome, runner::Error> {
        let (reply, outcome) = oneshot::channel();
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(Job { role, input, limits, reply });
        }
        outcome.await.map_err(|_| std::io::Error::other("a worker ended"))?.map(for_judge)
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn slots(&self) -> usize {
        self.workers.len()
    }

    fn progress(&self, progress: Progress) {
        self.bar.set_position(self.elapsed().as_millis() as u64);
        self.bar.set_message(match progress {
            Progress::Searching(passed) => format!("{} passed", counted(passed, "case")),
            Progress::Confirming(size) => format!("running a grid of {size} on its own"),
            Progress::Shrinking(size) => format!("shrinking: {size} so far"),
            _ => String::new(),
        });
    }
}

/// Waits for the workers, so that no process and no temporary folder is left.
impl Drop for Pool {
    fn drop(&mut self) {
        self.jobs = None;
        self.workers.drain(..).for_each(|worker| _ = worker.join());
    }
}

fn for_judge(ran: runner::Outcome) -> Outcome {
    let ending = match ran.ending {
        runner::Ending::Finished => Ending::Finished,
        runner::Ending::OutOfTime => Ending::OutOfTime,
        runner::Ending::OutOfMemory => Ending::OutOfMemory,
        runner::Ending::OutOfOutput => Ending::OutOfOutput,
        runner::Ending::Crashed(how) => Ending::Crashed(how),
        other => Ending::Crashed(format!("{other:?}")),
    };
    let mut outcome = Outcome::new(ending, ran.stdout);
    (outcome.stderr, outcome.time, outcome.memory_bytes) = (ran.stderr, ran.time, ran.memory_bytes);
    outcome.exit_code = ran.exit_code;
    outcome
}

/// The judge's error, with the runner's own kept as it is, since `main` looks for an interrupt.
pub fn plain_error(error: meltgrid_judge::Error<runner::Error>) -> anyhow::Error {
    match error {
        meltgrid_judge::Error::Host(error) => error.into(),
        meltgrid_judge::Error::Helper(fault) => anyhow::anyhow!(helper_fault(&fault)),
        other => other.into(),
    }
}
