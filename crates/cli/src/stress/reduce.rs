//! Shrinks a failure, keeping its verdict.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use anyhow::Result;
use meltgrid_grid::Grid;
use meltgrid_verify::{Puzzle, shrink_while};

use super::judge::{Judge, Trial, Verdict, is_small};
use crate::terminal;

/// How shrinking ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reduction {
    /// No smaller failing input was found.
    Complete,
    /// The budget ran out.
    CutShort,
    /// The program's time or memory simply grows with the grid. Shrinking would find the size at
    /// which it crosses the limit, which is no help and does not replay.
    Costly,
}

enum Stop<P: Puzzle> {
    Ended(Reduction),
    /// A fault of another kind turned up, which says more than a time-out does.
    Other(Trial<P>),
    Error(anyhow::Error),
}

pub fn reduce<P: Puzzle>(
    judge: &mut Judge,
    original: Trial<P>,
    budget: Duration,
) -> Result<(Trial<P>, Reduction)> {
    let bar = terminal::progress(budget.as_millis() as u64, "shrinking");
    let (start, verdict) = (Instant::now(), original.verdict());
    let timed_out = verdict == Verdict::TimeLimit;
    let mut best = original.clone();
    // Whether a somewhat smaller grid passed with ease, which tells a hang from slowness.
    let mut is_sudden = is_small(original.grid.size());
    let (_, stop) =
        shrink_while::<P, Stop<P>>(original.grid.clone(), |grid| -> ControlFlow<Stop<P>, bool> {
            if start.elapsed() > budget {
                return Break(Stop::Ended(Reduction::CutShort));
            }
            bar.set_position(start.elapsed().as_millis() as u64);
            bar.set_message(format!("shrinking: {} so far", best.grid.size()));
            match judge.run_hastily::<P>(grid.clone()) {
                Err(error) => Break(Stop::Error(error)),
                Ok(trial) if trial.verdict() == verdict => {
                    best = trial;
                    Continue(true)
                }
                Ok(trial)
                    if trial.verdict() == Verdict::Accepted
                        && nearly_fails(judge, &trial, verdict) =>
                {
                    Break(Stop::Ended(Reduction::Costly))
                }
                Ok(trial) if timed_out && trial.verdict() != Verdict::Accepted => {
                    Break(Stop::Other(trial))
                }
                Ok(trial) => {
                    let (area, failing) = (trial.grid.size().area(), best.grid.size().area());
                    is_sudden |= area < failing && 3 * area >= failing;
                    Continue(false)
                }
            }
        });
    drop(bar);

    let reduction = match stop {
        None => Reduction::Complete,
        Some(Stop::Ended(Reduction::CutShort)) if timed_out && !is_sudden => Reduction::Costly,
        Some(Stop::Ended(reduction)) => reduction,
        Some(Stop::Other(trial)) => return reduce(judge, trial, budget),
        Some(Stop::Error(error)) => return Err(error),
    };
    if reduction == Reduction::Costly || best.grid == original.grid {
        return Ok((original, reduction));
    }
    if timed_out {
        best = judge.run_alone(best.grid)?;
    }
    Ok(if best.verdict() == verdict { (best, reduction) } else { (original, Reduction::Costly) })
}

/// A hang or a leak is all or nothing: near it, the inputs that pass are cheap.
fn nearly_fails<P: Puzzle>(judge: &Judge, passed: &Trial<P>, verdict: Verdict) -> bool {
    match verdict {
        Verdict::TimeLimit => {
            passed.outcome.time > (2 * judge.start_up()).saturating_add(judge.limits.time / 10)
        }
        Verdict::MemoryLimit => passed.outcome.memory_bytes >> 20 > judge.limits.memory_mb / 2,
        _ => false,
    }
}
