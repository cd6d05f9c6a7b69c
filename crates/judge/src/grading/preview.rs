//! Runs a program's small tests in a few warm processes, since its runtime's start would take most of their time.
//!
//! Such a process has the limits of a single test for all of its tests together, and so is no more lenient than a
//! fresh one. What it shows counts only once fresh runs have borne it out, in `run.rs`.

use std::time::Duration;

use meltgrid_verify::task::Task;

use super::{Group, Test};
use crate::comparison::{Comparison, Ruling};
use crate::sets::MOST_SMALL_CELLS;
use crate::{Ending, Host, Judged, Limits, Role, Settings, Verdict};

/// For fewer tests than this, a warm process is not worth its start.
const FEWEST: usize = 12;
/// A program that never ends holds its process up for this long.
const MOST_TIME: Duration = Duration::from_millis(1200);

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
    // The corner cases come late, since they are the likeliest to end a process early.
    let all = groups.iter().rev().flat_map(|group| group.tests.iter().copied());
    let small = Vec::from_iter(all.filter(|&test| tests[test].size.area() <= MOST_SMALL_CELLS));
    // A warm process puts an output on one line, and a checker may care about lines.
    let comparison = Comparison::of(task.facts());
    if small.len() < FEWEST
        || comparison == Comparison::Checker
        || !host.warm_up(Role::Program).await?
    {
        return Ok(Vec::new());
    }
    let limits = Limits { time: settings.limits.time.min(MOST_TIME), ..settings.limits };
    let mut previews = Vec::new();
    let mut left = &small[..];
    while left.len() >= FEWEST {
        let inputs = left.iter().map(|&test| tests[test].input.clone()).collect();
        let outcomes = host.run_warm(Role::Program, inputs, limits).await?;
        for (&test, outcome) in left.iter().zip(&outcomes) {
            if outcome.ending == Ending::Finished {
                let is_right =
                    comparison.at_once(&outcome.stdout, &tests[test].output) == Some(Ruling::Right);
                previews.push(Preview {
                    test,
                    verdict: Verdict::of(outcome, is_right),
                    time: outcome.time,
                });
            }
        }
        if outcomes.len() < FEWEST {
            break;
        }
        // The test at which it broke off would only do so again.
        left = left.get(outcomes.len() + 1..).unwrap_or_default();
    }
    previews.sort_by_key(|preview| std::cmp::Reverse(preview.time));
    Ok(previews)
}
