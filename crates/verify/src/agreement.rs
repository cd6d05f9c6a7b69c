//! Runs several solvers on one grid and compares their typed answers.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use meltgrid_grid::Backend;

use crate::{Puzzle, shrink};

/// The solvers that take part in a comparison.
///
/// ```
/// use meltgrid_verify::{Lineup, Swans};
///
/// let comparison = Lineup::ALL.compare::<Swans>(&"LXXXL".parse()?, &mut |_day| ());
/// assert_eq!(comparison.runs[0].solver, "oracle");
/// assert_eq!(comparison.agreed(), Some(2));
/// # Ok::<(), meltgrid_verify::grid::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    oracle: bool,
    every_backend: bool,
    proof: bool,
}

/// What one solver made of a grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run<A> {
    /// The solver's name, and its back end where several take part.
    pub solver: String,
    /// Its answer, or the message of its panic.
    pub answer: Result<A, String>,
    /// How long it took.
    pub time: Duration,
}

/// A grid and every solver's answer. It prints ready to paste.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison<P: Puzzle> {
    /// The input.
    pub grid: P::Grid,
    /// The oracle first, if it took part.
    pub runs: Vec<Run<P::Answer>>,
    /// The proven answer or why there is none, if the lineup asked for a proof.
    pub proof: Option<Run<P::Answer>>,
}

impl Lineup {
    /// The oracle and the fast solvers.
    pub const ALL: Self = Self { oracle: true, every_backend: false, proof: false };
    /// The fast solvers alone.
    pub const FAST: Self = Self { oracle: false, every_backend: false, proof: false };

    /// Runs each vectorised solver on every back end that this processor has.
    pub const fn on_every_backend(self) -> Self {
        Self { every_backend: true, ..self }
    }

    /// Also holds the solvers to a [checked proof](Puzzle::prove).
    pub const fn with_proof(self) -> Self {
        Self { proof: true, ..self }
    }

    /// Runs the solvers. `on_step` hears of the oracle's progress.
    pub fn compare<P: Puzzle>(self, grid: &P::Grid, on_step: &mut dyn FnMut(u32)) -> Comparison<P> {
        let mut runs = Vec::new();
        if self.oracle {
            runs.push(timed("oracle".into(), || P::oracle(grid, on_step)));
        }
        for solver in P::SOLVERS {
            if self.every_backend && solver.is_vectorised() {
                runs.extend(Backend::available().into_iter().map(|backend| {
                    let name = format!("{} on {}", solver.name(), backend.name());
                    timed(name, || solver.solve_on(backend, grid))
                }));
            } else {
                runs.push(timed(solver.name().into(), || solver.solve(grid)));
            }
        }
        let proof = self.proof.then(|| {
            let Run { solver, answer, time } = timed("proof".into(), || P::prove(grid));
            let answer = answer.and_then(|proven| proven.map_err(|refusal| refusal.to_string()));
            Run { solver, answer, time }
        });
        Comparison { grid: grid.clone(), runs, proof }
    }

    /// The agreed answer, or else the smallest disagreement that the grid shrinks to.
    pub fn agree<P: Puzzle>(self, grid: &P::Grid) -> Result<P::Answer, Comparison<P>> {
        let compare = |grid: &P::Grid| self.compare::<P>(grid, &mut |_| ());
        compare(grid).agreed().ok_or_else(|| {
            compare(&shrink::<P>(grid.clone(), |smaller| compare(smaller).agreed().is_none()))
        })
    }
}

impl<P: Puzzle> Comparison<P> {
    /// The answer, if every solver gave the same, and any proof is of that answer.
    pub fn agreed(&self) -> Option<P::Answer> {
        let first = *self.runs.first()?.answer.as_ref().ok()?;
        self.runs.iter().chain(&self.proof).all(|run| run.answer == Ok(first)).then_some(first)
    }
}

impl<P: Puzzle> fmt::Display for Comparison<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.grid)?;
        self.runs.iter().try_for_each(|run| match &run.answer {
            Ok(answer) => writeln!(f, "{}: {answer}", run.solver),
            Err(message) => writeln!(f, "{}: panicked: {message}", run.solver),
        })?;
        self.proof.iter().try_for_each(|proof| match &proof.answer {
            Ok(answer) => writeln!(f, "proof: {answer}"),
            Err(refusal) => writeln!(f, "proof: failed: {refusal}"),
        })
    }
}

fn timed<A>(solver: String, solve: impl FnOnce() -> A) -> Run<A> {
    let start = Instant::now();
    let answer = caught(solve);
    Run { solver, answer, time: start.elapsed() }
}

/// The result of a call, or the message of its panic.
pub(crate) fn caught<A>(call: impl FnOnce() -> A) -> Result<A, String> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message").to_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Icebergs;
    use meltgrid_solvers::iceberg::Fate;

    #[test]
    fn answers_that_print_alike_but_differ_are_a_disagreement() {
        let grid = "0 0 0\n0 1 0\n0 0 0".parse().unwrap();
        let mut comparison = Lineup::ALL.compare::<Icebergs>(&grid, &mut |_| ());
        assert_eq!(comparison.agreed(), Some(Fate::MeltsAway(1)));

        comparison.runs.truncate(3);
        let names = comparison.runs.iter().map(|run| run.solver.clone()).collect::<Vec<_>>();
        comparison.runs[1].answer = Ok(Fate::MeltsAway(2));
        assert_eq!(comparison.agreed(), None);
        comparison.runs[2].answer = caught(|| panic!("year {}", 7));
        assert_eq!(
            comparison.to_string(),
            format!(
                "3 3\n0 0 0\n0 1 0\n0 0 0\n\n\
                 oracle: 0 (melts away in year 1)\n\
                 {}: 0 (melts away in year 2)\n\
                 {}: panicked: year 7\n",
                names[1], names[2]
            )
        );
    }

    #[test]
    fn solvers_that_agree_on_an_unproven_answer_do_not_pass() {
        let grid = "0 0 0\n0 1 0\n0 0 0".parse().unwrap();
        let mut comparison = Lineup::FAST.with_proof().compare::<Icebergs>(&grid, &mut |_| ());
        assert_eq!(comparison.agreed(), Some(Fate::MeltsAway(1)));

        comparison.proof.as_mut().unwrap().answer = Ok(Fate::Splits(1));
        assert_eq!(comparison.agreed(), None);
        comparison.proof.as_mut().unwrap().answer = Err("no".into());
        assert_eq!(comparison.agreed(), None);
        assert!(comparison.to_string().ends_with("proof: failed: no\n"));
    }
}
