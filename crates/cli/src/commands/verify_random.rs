//! `meltgrid verify --random`: do all solvers agree on generated grids?

use anyhow::{Result, bail, ensure};
use meltgrid_grid::Size;
use meltgrid_report::style::{BAD, GOOD, counted, styled};
use meltgrid_verify::task::agreement::{Comparison, Lineup};
use meltgrid_verify::task::{Answers, Case, FamilyFacts, Origin, Task, choice};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::reports::verify::{NO_PROOF, add_answers, proof};
use crate::status::Status;
use crate::terminal::{self, print_json, say};

/// How often a grid is drawn again, if it breaks a rule or is too large for the oracle.
const TRIES: u64 = 1000;

pub struct Plan<'a> {
    pub task: &'a dyn Task,
    pub lineup: Lineup,
    pub count: u64,
    pub size: Option<Size>,
    pub seed: u64,
}

struct Disagreement {
    /// Which case it was, from 1.
    number: u64,
    origin: Origin,
    smallest: Comparison,
}

impl Plan<'_> {
    pub fn run(&self, is_json: bool) -> Result<Status> {
        ensure!(
            self.is_proven() || self.lineup == Lineup::ALL,
            "problem {} has no proof, so --skip-oracle would leave nothing to compare with",
            self.task.facts().name
        );
        let families =
            choice::families_for(self.task, None, self.size).map_err(anyhow::Error::msg)?;
        let bar = terminal::progress(self.count, format!("seed {}", self.seed));
        let first = (0..self.count).into_par_iter().find_map_first(|index| {
            bar.inc(1);
            self.try_case(&families, index).transpose()
        });
        drop(bar);

        let failure = first.transpose()?;
        if is_json {
            print_json(self.json(failure.as_ref()))?;
        } else if let Some(Disagreement { number, origin, smallest }) = &failure {
            let status = styled(BAD, "disagreement");
            say!("{status} on case {number} of --seed {} ({origin}), shrunk to:\n", self.seed)?;
            terminal::print(smallest)?;
        } else {
            let who = if self.lineup == Lineup::ALL {
                "the oracle and all solvers"
            } else {
                "the fast solvers"
            };
            let grids = counted(self.count, "grid");
            say!(
                "{} {who} agree on {grids} (replay with --seed {})",
                styled(GOOD, "ok"),
                self.seed
            )?;
            say!(
                "   {}",
                if self.is_proven() { "a proof of each answer was checked" } else { NO_PROOF }
            )?;
        }
        Ok(if failure.is_some() { Status::Found } else { Status::Fine })
    }

    fn try_case(&self, families: &[FamilyFacts], index: u64) -> Result<Option<Disagreement>> {
        for retry in 0..TRIES {
            // An odd step also turns to another family, since some never keep a statement's promise.
            let turn = index.wrapping_add(retry * ((1 << 32) + 1));
            let recipe = match self.size {
                Some(size) => choice::random_of_size(families, self.seed, turn, size),
                None => choice::random(
                    self.task,
                    self.seed,
                    turn,
                    self.task.facts().side_for_the_oracle,
                ),
            };
            let input = self.task.draw(recipe);
            if self.task.broken_rule(&input).is_some() {
                continue;
            }
            let comparison = self.lineup.compare(self.task, &input, &mut |_| ());
            if comparison.agreed().is_none() {
                let smallest = self.lineup.shrink(self.task, &input);
                return Ok(Some(Disagreement {
                    number: index + 1,
                    origin: Case::drawn(recipe).origin,
                    smallest,
                }));
            }
            if self.is_proven() || comparison.of_the_oracle().is_some() {
                return Ok(None);
            }
        }
        bail!("found no valid grid of that size that is small enough for the naive oracle")
    }

    fn json(&self, failure: Option<&Disagreement>) -> Value {
        let mut json = json!({
            "puzzle": self.task.facts().name,
            "oracle": self.lineup == Lineup::ALL,
            "cases": failure.map_or(self.count, |failure| failure.number),
            "seed": self.seed,
            "failure": null,
        });
        if let Some(Disagreement { origin, smallest, .. }) = failure {
            json["failure"] = json!({ "family": origin.name, "input": smallest.input.to_string() });
            add_answers(&mut json["failure"], self.task.facts(), smallest);
        }
        if self.is_proven() {
            json["proof"] = json!(failure.map_or("checked", |failure| proof(&failure.smallest)));
        } else {
            json["proven"] = json!(false);
        }
        json
    }

    fn is_proven(&self) -> bool {
        self.task.facts().answers == Answers::Proven
    }
}
