//! Prints the input of a solver that does not return. A thread cannot be stopped, and a caller who
//! never gets control back cannot be told, so this is the one place where a library prints.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Says what to print. It is called only if the solver takes too long.
type Notice = Box<dyn FnOnce() -> String + Send>;

pub struct Watchdog(Sender<Option<Notice>>);

impl Watchdog {
    /// Where there are no threads, it watches nothing.
    pub fn start(patience: Duration) -> Self {
        let (sender, receiver) = mpsc::channel();
        let _ = thread::Builder::new().spawn(move || watch(&receiver, patience));
        Self(sender)
    }

    /// Runs a job, and prints the notice if that takes too long.
    pub fn watching<T>(
        &self,
        notice: impl FnOnce() -> String + Send + 'static,
        job: impl FnOnce() -> T,
    ) -> T {
        let _ = self.0.send(Some(Box::new(notice)));
        let result = job();
        let _ = self.0.send(None);
        result
    }
}

fn watch(jobs: &Receiver<Option<Notice>>, patience: Duration) {
    while let Ok(message) = jobs.recv() {
        if let Some(notice) = message
            && matches!(jobs.recv_timeout(patience), Err(RecvTimeoutError::Timeout))
        {
            // `eprintln!` would be captured until the test ends, which it may never do.
            let _ = writeln!(io::stderr(), "{}", notice());
        }
    }
}
