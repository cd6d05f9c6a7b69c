//! Whether the judge may come to another result than this browser did. A doubt never hides what the runs
//! found. It only takes the certainty from the verdict.

use meltgrid_grid::Size;
use meltgrid_judge::{
    Ending, Failure, Host, Judged, Kind, Limits, Reduction, Report, Role, Verdict,
};

use crate::remark::{Remark, Remarks};

/// A program that runs out of time or memory is at fault if the puzzle has grids with this many times as
/// many cells. What is merely costlier in a browser is then too costly for those on the judge as well.
const ROOM_TO_GROW: usize = 4;
/// On a larger grid, it is at fault if this many times the limits are not enough either.
const SECOND_CHANCE: u32 = 3;
/// A pass is in doubt once the estimated time is more than this share of the limit.
const NEAR_THE_LIMIT: f64 = 2.0 / 3.0;

const UNDEFINED: &str = "undefined";

/// `of_runs` is what any of the runs has raised.
pub fn of_a_pass(report: &Report, of_runs: Remarks, limits: Limits) -> Option<Remark> {
    let tally = &report.tally;
    let is_near = |(time, _): &&(_, _)| *time > limits.time.mul_f64(NEAR_THE_LIMIT);
    let near_limit = tally.highest_time.as_ref().filter(is_near);
    let near_limit = near_limit.map(|(_, origin)| origin).or(tally.near_limit.as_ref());
    undefined_behaviour(report)
        .or(of_runs.doubt)
        .or(tally.overflowed.as_ref().map(|origin| Remark::new("stack", origin.size)))
        .or(near_limit.map(|origin| Remark::new("near-limit", origin.size)))
}

/// `of_the_run` is what the failing run has raised. What other inputs raised has no bearing on that run.
pub fn of_a_failure(report: &Report, failure: &Failure, of_the_run: Remarks) -> Option<Remark> {
    // A model that gives the same wrong answers has no undefined behaviour, so they do not come from that.
    let is_modelled = failure.trial.verdict() == Verdict::WrongAnswer
        && failure.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.is_exact);
    let is_explained = is_modelled || of_the_run.cause.is_some();
    let doubt = of_the_run.doubt.or(undefined_behaviour(report));
    doubt.filter(|doubt| doubt.reason != UNDEFINED || !is_explained)
}

/// Whether only a browser may be too slow or too small for the failing input. This can take one more run.
pub async fn of_its_cost(
    host: &dyn Host,
    failure: &Failure,
    mut limits: Limits,
    largest: Size,
) -> Judged<Option<Remark>> {
    let trial = &failure.trial;
    let has_run_out = |ending: &Ending| matches!(ending, Ending::OutOfTime | Ending::OutOfMemory);
    if !has_run_out(&trial.outcome.ending) {
        return Ok(None);
    }
    if failure.reduction == Reduction::Unrepeatable {
        return Ok(Some(Remark::new("unsteady", "")));
    }
    if ROOM_TO_GROW * trial.size.area() <= largest.area() {
        return Ok(None);
    }
    limits.time *= SECOND_CHANCE;
    limits.memory_mb *= u64::from(SECOND_CHANCE);
    let again = host.run(Role::Program, trial.input.to_string(), limits).await?;
    Ok((!has_run_out(&again.ending)).then(|| Remark::new("cost", SECOND_CHANCE)))
}

fn undefined_behaviour(report: &Report) -> Option<Remark> {
    let kinds = [Kind::OutOfBounds, Kind::Uninitialised, Kind::UndefinedBehaviour];
    let is_found = report.findings.iter().any(|finding| kinds.contains(&finding.kind));
    is_found.then(|| Remark::new(UNDEFINED, ""))
}
