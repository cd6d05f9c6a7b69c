//! Prints the input of a solver that does not return. A thread cannot be stopped, and a caller who
//! never gets control back cannot be told in any other way.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::evidence::{Evidence, say};
use crate::task::{Input, Origin};

/// A run of the solver that is under way.
struct Job {
    input: Input,
    origin: Origin,
}

/// It hears of each job as that begins, and `None` when it ends.
pub struct Watchdog(Sender<Option<Job>>);

impl Watchdog {
    /// Where there are no threads, it watches nothing.
    pub fn start(patience: Duration) -> Self {
        let (sender, receiver) = mpsc::channel();
        let _ = thread::Builder::new().spawn(move || watch(&receiver, patience));
        Self(sender)
    }

    /// Runs the solver on an input, and prints the input if that takes too long.
    pub fn watching<T>(&self, input: &Input, origin: &Origin, solve: impl FnOnce() -> T) -> T {
        let _ = self.0.send(Some(Job { input: input.clone(), origin: origin.clone() }));
        let result = solve();
        let _ = self.0.send(None);
        result
    }
}

fn watch(jobs: &Receiver<Option<Job>>, patience: Duration) {
    while let Ok(message) = jobs.recv() {
        if let Some(Job { input, origin }) = message
            && matches!(jobs.recv_timeout(patience), Err(RecvTimeoutError::Timeout))
        {
            let evidence = Evidence::of(&input);
            say(&format!(
                "the solver has not returned after {patience:?} (from {origin}), {evidence}"
            ));
        }
    }
}
