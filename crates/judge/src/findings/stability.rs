//! Does a failure come back?

use std::time::Duration;

use crate::message;

use crate::error::Judged;
use crate::session::Session;
use crate::{Finding, Kind, Outcome, Role, Trial, Verdict};

const MOST_RERUNS: usize = 20;
const RERUN_TIME: Duration = Duration::from_millis(400);

/// Whether a second run fails in the same way, though perhaps with other words.
pub async fn keeps_its_verdict(session: &Session<'_>, failure: &Trial) -> Judged<bool> {
    let again = rerun(session, failure).await?;
    if failure.is_like(&again) || session.excuses(failure.size, &again) {
        return Ok(true);
    }
    let again = session.trial(failure.input.clone(), failure.expected.clone(), again).await?;
    Ok(again.verdict() == failure.verdict())
}

/// Runs the failure again, once at least. `has_differed` says that one such run has not repeated it.
pub async fn instability(
    session: &Session<'_>,
    failure: &Trial,
    has_differed: bool,
    deadline: Duration,
) -> Judged<Option<Finding>> {
    let deadline = deadline.min(session.host.elapsed() + RERUN_TIME);
    let mut runs = usize::from(has_differed);
    let mut same = 0_usize;
    while runs < MOST_RERUNS && (runs == 0 || session.host.elapsed() < deadline) {
        let again = rerun(session, failure).await?;
        if session.excuses(failure.size, &again) {
            break;
        }
        same += usize::from(failure.is_like(&again));
        runs += 1;
    }
    Ok((same < runs)
        .then(|| Finding::new(Kind::Unstable, message!("unstable", same = same, runs = runs))))
}

/// A hang gets only a moment to show itself again. Anything else needs its full time.
async fn rerun(session: &Session<'_>, failure: &Trial) -> Judged<Outcome> {
    let is_hang = failure.verdict() == Verdict::TimeLimit;
    let time =
        if is_hang { session.brief_limit(failure.size) } else { session.settings.limits.time };
    session.outcome(Role::Program, &failure.input, time).await
}
