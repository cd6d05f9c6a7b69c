//! `meltgrid verify --random`: do all solvers agree on generated grids?

use anyhow::{Result, bail};
use meltgrid_grid::Size;
use meltgrid_verify::{Case, Lineup, Puzzle};
use rayon::prelude::*;

use super::Status;
use crate::reports::print_json;
use crate::reports::verify::{Answer, Disagreement, Proof, Random};
use crate::terminal::{self, BAD, GOOD, counted, say, styled};

const LONGEST_SIDE: usize = 100;

pub struct Plan {
    pub count: u64,
    pub size: Option<Size>,
    pub seed: u64,
    pub lineup: Lineup,
    pub oracle: bool,
}

impl Plan {
    pub fn run<P: Puzzle>(&self, json: bool) -> Result<Status> {
        if let (Some(size), None) = (self.size, self.case::<P>(0)) {
            bail!("no family of {} fits {size}", P::NAME);
        }
        let bar = terminal::progress(self.count, format!("seed {}", self.seed));
        let failure = (0..self.count).into_par_iter().find_map_first(|index| {
            let case = self.case::<P>(index)?;
            let agreed = self.lineup.agree::<P>(&case.grid());
            bar.inc(1);
            agreed.err().map(|comparison| (index, case, comparison))
        });
        drop(bar);

        let seed = self.seed;
        let cases = failure.as_ref().map_or(self.count, |(index, ..)| index + 1);
        let oracle = self.oracle;
        if json {
            let proof =
                failure.as_ref().map_or(Proof::Checked, |(.., comparison)| Proof::of(comparison));
            let failure = failure.as_ref().map(|(_, case, comparison)| Disagreement {
                family: case.name().into(),
                input: comparison.grid.to_string(),
                solvers: comparison.runs.iter().map(Answer::of::<P>).collect(),
            });
            print_json(&Random { puzzle: P::NAME, oracle, cases, seed, failure, proof })?;
        } else if let Some((_, case, comparison)) = &failure {
            say!(
                "{} on case {cases} of --seed {seed} ({case}), shrunk to:\n",
                styled(BAD, "disagreement")
            )?;
            terminal::print(comparison)?;
        } else {
            let who = if oracle { "the oracle and all solvers" } else { "the fast solvers" };
            say!(
                "{} {who} agree on {} (replay with --seed {seed})\n   a proof of each answer was checked",
                styled(GOOD, "ok"),
                counted(cases, "grid")
            )?;
        }
        Ok(if failure.is_some() { Status::Found } else { Status::Fine })
    }

    fn case<P: Puzzle>(&self, index: u64) -> Option<Case<P>> {
        match self.size {
            Some(size) => Case::random_of_size(self.seed, index, size),
            None => Some(Case::random(self.seed, index, LONGEST_SIDE)),
        }
    }
}
