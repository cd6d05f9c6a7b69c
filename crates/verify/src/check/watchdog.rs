//! Prints the input of a solver that does not return. A thread cannot be stopped, and a caller who
//! never gets control back cannot be told, so this is the one place where a library prints.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::task::{Case, Input, Origin, Task, choice};

/// An input with more cells than this would fill many screens.
const MOST_CELLS_TO_PRINT: usize = 10_000;

/// A run of the solver that is under way.
struct Job {
    input: Input,
    origin: Origin,
    /// For a large input, the command that prints it, if one does.
    command: Option<String>,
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

    /// Runs the solver on an input that came from a case, and prints the input if that takes too long.
    pub fn watching<T>(
        &self,
        task: &dyn Task,
        input: &Input,
        case: &Case,
        solve: impl FnOnce() -> T,
    ) -> T {
        let command = command_for(task, input, case);
        let _ =
            self.0.send(Some(Job { input: input.clone(), origin: case.origin.clone(), command }));
        let result = solve();
        let _ = self.0.send(None);
        result
    }
}

fn command_for(task: &dyn Task, input: &Input, case: &Case) -> Option<String> {
    let recipe = case.origin.recipe?;
    let is_large = input.size().area() > MOST_CELLS_TO_PRINT;
    let is_known_by_name = task.facts().number.is_some();
    if !is_large || !is_known_by_name || input.size() != recipe.size {
        return None;
    }
    let command = format!(
        "meltgrid gen {} --family {} --size {} --seed {}",
        task.facts().name,
        recipe.family.name,
        recipe.size,
        recipe.seed
    );
    (choice::input_of(task, case)? == *input).then_some(command)
}

fn watch(jobs: &Receiver<Option<Job>>, patience: Duration) {
    while let Ok(message) = jobs.recv() {
        if let Some(job) = message
            && matches!(jobs.recv_timeout(patience), Err(RecvTimeoutError::Timeout))
        {
            let input = match job.command {
                Some(command) => format!("on the input of `{command}`"),
                None => format!("(from {}), on this input:\n{}", job.origin, job.input),
            };
            // `eprintln!` would be captured until the test ends, which it may never do.
            let _ =
                writeln!(io::stderr(), "the solver has not returned after {patience:?} {input}");
        }
    }
}
