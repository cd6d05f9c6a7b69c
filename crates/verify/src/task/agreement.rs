//! Runs a puzzle's solvers on one input, and compares their answers.

use std::fmt;
use std::time::{Duration, Instant};

use meltgrid_grid::Backend;

use super::answers::{caught, proof};
use super::interface::{Answer, ORACLE, Solver, Task};
use crate::cases::{Input, Shrinker};

/// Who takes part in a comparison. A puzzle's proof always does, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    oracle: bool,
    every_backend: bool,
}

/// What one solver, or the proof, made of an input.
#[derive(Clone, Debug)]
pub struct Run {
    /// The solver's name, and its back end where several take part.
    pub solver: String,
    /// Its answer, or the message of its panic or its refusal.
    pub answer: Result<Answer, String>,
    pub time: Duration,
}

/// An input and every solver's answer. It prints ready to paste.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub input: Input,
    /// The oracle comes first, unless it was left out or declined.
    pub runs: Vec<Run>,
    pub proof: Option<Run>,
}

impl Lineup {
    /// The oracle and the fast solvers.
    pub const ALL: Self = Self { oracle: true, every_backend: false };
    /// The fast solvers alone.
    pub const FAST: Self = Self { oracle: false, every_backend: false };

    /// Runs each vectorised solver on every back end that this processor has.
    pub const fn on_every_backend(self) -> Self {
        Self { every_backend: true, ..self }
    }

    /// `on_step` hears of the oracle's progress.
    pub fn compare(
        self,
        task: &dyn Task,
        input: &Input,
        on_step: &mut dyn FnMut(u32),
    ) -> Comparison {
        let mut runs = Vec::new();
        for (name, solver) in self.members(task) {
            let mut solve = || caught(|| task.solve(solver, input, on_step)).transpose();
            runs.extend(timed(name, &mut solve));
        }
        let proof = timed("proof".into(), &mut || proof(task, input));
        Comparison { input: input.clone(), runs, proof }
    }

    /// The smallest disagreement that an input with one shrinks to.
    pub fn shrink(self, task: &dyn Task, input: &Input) -> Comparison {
        let compare = |input: &Input| self.compare(task, input, &mut |_| ());
        let shrinker = Shrinker::new(task.form(Some(input)), input.clone());
        compare(&shrinker.finish(&mut |smaller| compare(smaller).agreed().is_none()))
    }

    fn members(self, task: &dyn Task) -> Vec<(String, Solver)> {
        let mut members = Vec::new();
        for solver in task.solvers() {
            if self.every_backend && solver.backend.is_some() {
                for backend in Backend::available() {
                    let name = format!("{} on {}", solver.name, backend.name());
                    members.push((name, Solver { backend: Some(backend), ..solver }));
                }
            } else if self.oracle || solver.name != ORACLE {
                members.push((solver.name.into(), solver));
            }
        }
        members
    }
}

fn timed(solver: String, solve: &mut dyn FnMut() -> Option<Result<Answer, String>>) -> Option<Run> {
    let start = Instant::now();
    let answer = solve()?;
    Some(Run { solver, answer, time: start.elapsed() })
}

impl Comparison {
    /// The answer, if every solver gave the same, and any proof is of that answer.
    pub fn agreed(&self) -> Option<&Answer> {
        let first = self.runs.first()?.answer.as_ref().ok()?;
        let mut all = self.runs.iter().chain(&self.proof);
        all.all(|run| run.answer.as_ref() == Ok(first)).then_some(first)
    }

    pub fn of_the_oracle(&self) -> Option<&Run> {
        self.runs.iter().find(|run| run.solver == ORACLE)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.input)?;
        for run in self.runs.iter().chain(&self.proof) {
            match &run.answer {
                Ok(answer) => writeln!(f, "{}: {}", run.solver, answer.detail)?,
                Err(message) => writeln!(f, "{}: failed: {message}", run.solver)?,
            }
        }
        Ok(())
    }
}
