//! Runs a program's smaller tests in one warm process for each group, since its runtime's start would take most of their time.
//!
//! Such a process has at most the limits of a single test for all of its tests together, and so is no more lenient than a
//! fresh one. What it shows counts only once fresh runs have borne it out, in `run.rs`.

use std::cmp::Reverse;
use std::time::Duration;

use meltgrid_verify::task::Task;

use super::{Group, Test};
use crate::comparison::{Comparison, Ruling};
use crate::sets::MOST_SMALL_CELLS;
use crate::{Ending, Host, Judged, Limits, Role, Settings, Verdict};

/// For fewer tests than this, a warm process is not worth its start.
const FEWEST: usize = 8;
/// A process gets what a plain solution needs, with room to spare. One that never ends holds it up for no longer.
const TIME_TO_START: Duration = Duration::from_millis(300);
const TIME_FOR_A_TEST: Duration = Duration::from_millis(15);
const TIME_FOR_A_CELL: Duration = Duration::from_micros(30);

/// A runtime that compiles as it runs spends most of a test of this size on that. On a larger one, the depth of a
/// recursion could depend on what has been compiled.
const MOST_CELLS_TO_WARM_UP: usize = 25_000;

/// What a warm run says of a test.
pub(super) struct Preview {
    pub test: usize,
    /// Accepted, or a wrong answer.
    pub verdict: Verdict,
    time: Duration,
}

/// The tests that a warm run finished, with the slowest first.
pub(super) async fn previews(
    task: &dyn Task,
    host: &dyn Host,
    settings: &Settings,
    tests: &[Test],
    groups: &[Group],
) -> Judged<Vec<Preview>> {
    // A warm process puts an output on one line, and a checker may care about lines.
    let comparison = Comparison::of(task.facts());
    let warms_up = settings.source.as_ref().is_some_and(|source| source.runtime.warms_up());
    let most_cells = if warms_up { MOST_CELLS_TO_WARM_UP } else { MOST_SMALL_CELLS };
    let fitting = |group: &Group| {
        Vec::from_iter(
            group.tests.iter().copied().filter(|&test| tests[test].size.area() <= most_cells),
        )
    };
    let batches = Vec::from_iter(groups.iter().map(fitting).filter(|batch| batch.len() >= FEWEST));
    if batches.is_empty()
        || comparison == Comparison::Checker
        || !host.warm_up(Role::Program).await?
    {
        return Ok(Vec::new());
    }

    let mut previews = Vec::new();
    for batch in batches {
        let cells: usize = batch.iter().map(|&test| tests[test].size.area()).sum();
        let time =
            TIME_TO_START + TIME_FOR_A_TEST * batch.len() as u32 + TIME_FOR_A_CELL * cells as u32;
        let limits = Limits { time: time.min(settings.limits.time), ..settings.limits };
        let inputs = batch.iter().map(|&test| tests[test].input.clone()).collect();
        for (test, outcome) in
            batch.into_iter().zip(host.run_warm(Role::Program, inputs, limits).await?)
        {
            let is_right =
                comparison.at_once(&outcome.stdout, &tests[test].output) == Some(Ruling::Right);
            if outcome.ending == Ending::Finished {
                previews.push(Preview {
                    test,
                    verdict: Verdict::of(&outcome, is_right),
                    time: outcome.time,
                });
            }
        }
    }
    previews.sort_by_key(|preview| Reverse(preview.time));
    Ok(previews)
}
