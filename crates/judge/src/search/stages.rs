//! The stages of a search, and how they share its budget.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::try_join;
use meltgrid_verify::task::{Case, choice};

use super::Search;
use crate::generators::generated;
use crate::{Judged, Role};

/// The share of the budget that a puzzle's own generators get first, and how often each runs at a time.
const GENERATORS_SHARE: f64 = 0.3;
const GENERATOR_ROUNDS: u64 = 6;

#[derive(Clone, Copy)]
enum Stage {
    /// Random grids with sides up to this, which are small enough for warm runs.
    Small(usize),
    Thinnest,
    RareAnswers,
    /// Random grids with sides up to this.
    Larger(usize),
    CostlyInputs,
}

impl Search<'_> {
    /// Runs the puzzle's own cases. The largest come last, and run however long they take.
    pub async fn explore(&mut self, seed: u64, mut budget: Duration) -> Judged<()> {
        let task = self.session.task;
        let mut deadline = self.start;
        if !task.facts().helpers.generators.is_empty() {
            let share = budget.mul_f64(GENERATORS_SHARE);
            self.run_generators(seed, self.start + share).await?;
            deadline = self.session.host.elapsed();
            budget -= share;
        }
        let warm = Rc::clone(&self.warm);
        try_join(warm.start(), self.run(choice::tiny(task, seed).into_iter())).await?;

        let mut to_grow = Vec::new();
        for (stream, (stage, share)) in (0..).zip(self.stages()) {
            deadline += budget.mul_f64(share);
            let random = |longest_side| choice::random_cases(task, seed, stream, longest_side);
            match stage {
                Stage::Small(side) => self.screen(&mut random(side), deadline).await?,
                Stage::Thinnest => self.run(choice::thinnest(task, seed).into_iter()).await?,
                Stage::RareAnswers => to_grow.extend(self.seek_rare_answers(seed, deadline).await?),
                Stage::Larger(side) => self.run_until(random(side), deadline).await?,
                Stage::CostlyInputs => {
                    to_grow.extend(self.seek_costly_inputs(seed, deadline).await?)
                }
            }
        }
        self.run(choice::largest(task, seed).into_iter()).await?;
        let grown = to_grow.iter().filter_map(|(origin, input)| self.at_full_size(origin, input));
        self.run(Vec::from_iter(grown).into_iter()).await
    }

    /// Each stage, with its share of the budget.
    fn stages(&self) -> [(Stage, f64); 7] {
        // A puzzle that has no grids for a stage of larger ones gives that time to the rare answers.
        let sides = self.session.task.facts().longest_sides;
        let share_past = |side: usize| if sides.rows.max(sides.cols) > side { 0.05 } else { 0.0 };
        let mut stages = [
            (Stage::Small(8), 0.09),
            (Stage::Thinnest, 0.0),
            (Stage::Small(20), 0.08),
            (Stage::RareAnswers, 0.47 - share_past(20) - share_past(70)),
            (Stage::Larger(70), share_past(20)),
            (Stage::Larger(400), share_past(70)),
            (Stage::CostlyInputs, 0.12),
        ];
        // For a program that is slow to start, the thinnest grids would take the time of thousands of
        // warm cases, so they wait until the rare answers are done.
        if self.warm.is_on(Role::Program) {
            stages[1..=3].rotate_left(1);
        }
        stages
    }

    /// Runs the inputs of the puzzle's generators: a few at least, and more until the deadline or until
    /// they only repeat themselves.
    async fn run_generators(&mut self, seed: u64, deadline: Duration) -> Judged<()> {
        let task = self.session.task;
        let mut seen = HashSet::new();
        let mut is_new = |case: &Case| {
            let text = choice::input_of(task, case).map(|input| input.to_string());
            seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(text))
        };
        let mut round = 0;
        while round == 0 || self.has_time(deadline) {
            let mut made = generated(self.session, seed, round..round + GENERATOR_ROUNDS).await?;
            made.retain(&mut is_new);
            if made.is_empty() {
                break;
            }
            self.run(made.into_iter()).await?;
            round += GENERATOR_ROUNDS;
        }
        Ok(())
    }
}
