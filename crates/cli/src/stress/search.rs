//! Looks for any failing input, from the cheapest and smallest to the largest.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use meltgrid_grid::Grid;
use meltgrid_runner::Outcome;
use meltgrid_verify::{Case, Puzzle};

use super::judge::{Judge, Trial, Verdict, is_small};
use crate::terminal::{self, counted};

/// The longest side in each stage of random cases, and the share of the budget at which it ends.
/// The rest is for the largest cases, which run however long they take.
const STAGES: [(usize, f64); 4] = [(8, 0.3), (20, 0.55), (70, 0.7), (400, 0.8)];

/// How often each family that was added after the first release is drawn for each stage.
const LATER_ROUNDS: u64 = 4;

/// A failing trial, and the case that it came from.
pub struct Failure<P: Puzzle> {
    pub origin: Case<P>,
    pub trial: Trial<P>,
}

/// The right answers so far, and the cases that cost the most.
#[derive(Default)]
pub struct Tally {
    pub passed: u64,
    pub slowest: Option<(Duration, Culprit)>,
    pub hungriest: Option<(u64, Culprit)>,
}

pub struct Culprit {
    pub family: String,
    pub size: String,
}

impl Tally {
    fn record<P: Puzzle>(&mut self, case: &Case<P>, outcome: &Outcome) {
        let culprit = || Culprit { family: case.name().into(), size: case.size().to_string() };
        self.passed += 1;
        if self.slowest.as_ref().is_none_or(|&(most, _)| outcome.time > most) {
            self.slowest = Some((outcome.time, culprit()));
        }
        if self.hungriest.as_ref().is_none_or(|&(most, _)| outcome.memory_bytes > most) {
            self.hungriest = Some((outcome.memory_bytes, culprit()));
        }
    }
}

pub struct Search<'a, P: Puzzle> {
    judge: &'a mut Judge,
    start: Instant,
    bar: ProgressBar,
    tally: Mutex<Tally>,
    /// A failure that ends the search.
    found: Option<Failure<P>>,
    /// A time-out on a large grid. Smaller grids go on, since a wrong answer would say more.
    too_slow: Option<Failure<P>>,
}

impl<'a, P: Puzzle> Search<'a, P> {
    pub fn new(judge: &'a mut Judge, budget: Duration) -> Self {
        let bar = terminal::progress(budget.as_millis() as u64, "");
        Self {
            judge,
            start: Instant::now(),
            bar,
            tally: Mutex::default(),
            found: None,
            too_slow: None,
        }
    }

    /// Runs the built-in cases.
    pub fn explore(&mut self, seed: u64, budget: Duration) -> Result<()> {
        self.run(Case::edge_cases().into_iter().chain(Case::samples()))?;
        let start = self.start;
        for (stage, (longest_side, share)) in (0..).zip(STAGES) {
            let longest_side = longest_side.min(*P::Grid::JUDGE.sides.end());
            let indices = (stage << 32..).take_while(|_| start.elapsed() < budget.mul_f64(share));
            self.run(indices.map(|index| Case::random(seed, index, longest_side)))?;
            if stage == 0 {
                self.run(Case::thinnest(seed).into_iter())?;
            }
        }
        // Later families come last, so that a stored seed still meets its cases in the same order.
        for (longest_side, _) in STAGES {
            let longest_side = longest_side.min(*P::Grid::JUDGE.sides.end());
            let cases = |index| Case::random_of_later_families(seed, index, longest_side);
            self.run((0..LATER_ROUNDS).flat_map(cases))?;
        }
        self.run(Case::largest(seed).into_iter())
    }

    /// Runs the cases that the judge could give, unless a failure is known already.
    pub fn run(&mut self, mut cases: impl Iterator<Item = Case<P>> + Send) -> Result<()> {
        while self.found.is_none() {
            let Self { judge, start, bar, too_slow, .. } = self;
            let tally = &self.tally;
            let largest =
                too_slow.as_ref().map_or(usize::MAX, |slow| slow.origin.size().area() / 16);
            let grid_of = |case: &Case<P>| {
                let affordable = is_small(case.size()) || case.size().area() <= largest;
                affordable.then(|| case.grid()).filter(|grid| grid.check_judge().is_ok())
            };
            let passes = |case: &Case<P>, trial: &Trial<P>| {
                let accepted = trial.verdict() == Verdict::Accepted;
                if accepted {
                    let mut tally = tally.lock().expect("no holder panics");
                    tally.record(case, &trial.outcome);
                    bar.set_position(start.elapsed().as_millis() as u64);
                    bar.set_message(format!("{} passed", counted(tally.passed, "case")));
                }
                accepted
            };
            let suspects = judge.run_until_failure(cases.by_ref(), grid_of, passes)?;
            if suspects.is_empty() {
                break;
            }
            self.confirm(suspects)?;
        }
        Ok(())
    }

    fn confirm(&mut self, mut suspects: Vec<(Case<P>, Trial<P>)>) -> Result<()> {
        // Other verdicts need no second run.
        suspects.sort_by_key(|(_, trial)| trial.verdict() == Verdict::TimeLimit);
        for (origin, mut trial) in suspects {
            let small = is_small(origin.size());
            if trial.verdict() == Verdict::TimeLimit {
                if !small && self.too_slow.is_some() {
                    continue;
                }
                self.bar.set_message(format!("timing {origin} on its own"));
                trial = self.judge.run_alone(trial.grid)?;
            }
            match trial.verdict() {
                Verdict::Accepted => {
                    self.tally.get_mut().expect("no holder panics").record(&origin, &trial.outcome)
                }
                Verdict::TimeLimit if !small => self.too_slow = Some(Failure { origin, trial }),
                _ => {
                    self.found = Some(Failure { origin, trial });
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> (Tally, Option<Failure<P>>) {
        (self.tally.into_inner().expect("no holder panics"), self.found.or(self.too_slow))
    }
}
