//! A thread and a runner for each job.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, RwLock};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use futures_channel::oneshot;
use meltgrid_runner::{Error, Runner};

use crate::signals;

type Job = Box<dyn FnOnce(&mut Runner) + Send>;

pub struct Pool {
    jobs: Option<Sender<Job>>,
    workers: Vec<JoinHandle<()>>,
    /// Held for reading by every job, and for writing by one that must be alone.
    machine: Arc<RwLock<()>>,
}

impl Pool {
    /// Starts as many runners as asked for, or else one for each core.
    pub fn start(jobs: Option<u16>) -> Result<Self> {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let (sender, queue) = mpsc::channel::<Job>();
        let (interrupt, queue) = (signals::interrupt()?, Arc::new(Mutex::new(queue)));
        let mut pool = Self { jobs: Some(sender), workers: Vec::new(), machine: Arc::default() };
        for _ in 0..jobs.map_or_else(cores, usize::from) {
            let (mut runner, queue) = (Runner::start(interrupt.clone())?, Arc::clone(&queue));
            let next = move || queue.lock().ok()?.recv().ok();
            pool.workers.push(thread::spawn(move || {
                std::iter::from_fn(next).for_each(|job| job(&mut runner))
            }));
        }
        Ok(pool)
    }

    pub fn size(&self) -> usize {
        self.workers.len()
    }

    /// Does a job on the next free runner, and if `is_alone` while all others rest.
    pub async fn execute<T: Send + 'static>(
        &self,
        is_alone: bool,
        job: impl FnOnce(&mut Runner) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let ((reply, result), machine) = (oneshot::channel(), Arc::clone(&self.machine));
        let job = move |runner: &mut Runner| {
            let _held = (is_alone.then(|| machine.write()), (!is_alone).then(|| machine.read()));
            let _ = reply.send(job(runner));
        };
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(Box::new(job));
        }
        result.await.map_err(|_| std::io::Error::other("a worker ended"))?
    }
}

/// Waits for the workers, so that no process and no temporary folder is left.
impl Drop for Pool {
    fn drop(&mut self) {
        self.jobs = None;
        self.workers.drain(..).for_each(|worker| _ = worker.join());
    }
}
