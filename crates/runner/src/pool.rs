//! A thread and a runner for each job.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, RwLock};
use std::thread::{self, JoinHandle};

use futures_channel::oneshot;
use meltgrid_judge::{Judged, Pending};

use crate::tool::found::Toolbox;
use crate::{Confinement, Error, Runner, interrupt};

type Job = Box<dyn FnOnce(&mut Runner) + Send>;

pub trait Work<T>: FnOnce(&mut Runner) -> Result<T, Error> + Send + 'static {}
impl<T, F: FnOnce(&mut Runner) -> Result<T, Error> + Send + 'static> Work<T> for F {}

pub struct Pool {
    jobs: Option<Sender<Job>>,
    workers: Vec<JoinHandle<()>>,
    /// Held for reading by every job, and for writing by one that must be alone.
    machine: Arc<RwLock<()>>,
}

impl Pool {
    /// Starts as many runners as asked for, or else one for each core.
    pub fn start(jobs: Option<u16>, confinement: Option<Confinement>) -> Judged<Self> {
        interrupt::watch()?;
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let (sender, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        let mut pool = Self { jobs: Some(sender), workers: Vec::new(), machine: Arc::default() };
        let toolbox = Toolbox::default();
        for _ in 0..jobs.map_or_else(cores, usize::from) {
            let mut runner = Runner::start(confinement.clone(), toolbox.clone())?;
            let queue = Arc::clone(&queue);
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

    /// Does a job on the next free runner.
    pub fn execute<T: Send + 'static>(&self, job: impl Work<T>) -> Pending<'static, T> {
        let machine = Arc::clone(&self.machine);
        self.submit(move |runner| {
            let _shared = machine.read();
            job(runner)
        })
    }

    /// Does a job while all other runners rest.
    pub fn execute_alone<T: Send + 'static>(&self, job: impl Work<T>) -> Pending<'static, T> {
        let machine = Arc::clone(&self.machine);
        self.submit(move |runner| {
            let _alone = machine.write();
            job(runner)
        })
    }

    fn submit<T: Send + 'static>(&self, job: impl Work<T>) -> Pending<'static, T> {
        let (reply, result) = oneshot::channel();
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(Box::new(move |runner| _ = reply.send(job(runner))));
        }
        Box::pin(async {
            let ended = || Err(std::io::Error::other("a worker ended").into());
            Ok(result.await.unwrap_or_else(|_| ended())?)
        })
    }
}

/// Waits for the workers, so that no process and no temporary folder is left.
impl Drop for Pool {
    fn drop(&mut self) {
        self.jobs = None;
        self.workers.drain(..).for_each(|worker| _ = worker.join());
    }
}
