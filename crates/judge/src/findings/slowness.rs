//! Why does a program take too much time or memory on a large input?

use std::time::Duration;

use meltgrid_grid::Size;
use meltgrid_verify::task::{Origin, Recipe};

use super::{growth, mistakes};
use crate::error::Judged;
use crate::session::Session;
use crate::survey::{SEED, Survey};
use crate::{Diagnosis, Ending, Finding, Kind, Progress, Role, Runtime, Trial, Verdict, message};

const MOMENT: Duration = Duration::from_millis(300);
/// No right program is this many times slower on one grid than on another with as much to do.
const FAR_SLOWER: u32 = 12;

pub struct Slowness {
    pub diagnosis: Option<Diagnosis>,
    pub findings: Vec<Finding>,
    /// A far smaller input on which a slow algorithm also runs out of time.
    pub smaller: Option<Trial>,
    /// Whether the runs showed that the cost grows with the grid, and is no hang that sets in at some size.
    pub is_gradual: bool,
}

impl Slowness {
    pub fn has_a_cause(&self) -> bool {
        self.diagnosis.is_some() || !self.findings.is_empty()
    }
}

pub async fn explain(session: &Session<'_>, origin: &Origin, failure: &Trial) -> Judged<Slowness> {
    let diagnosis = known_mistake(session, failure).await?;
    if let Some(finding) = work_in_every_step(session, failure).await? {
        return Ok(Slowness {
            diagnosis,
            findings: vec![finding],
            smaller: None,
            is_gradual: true,
        });
    }
    let mut on_pypy =
        if diagnosis.is_none() { passes_on_pypy(session, failure).await? } else { None };
    let growth = growth::why_slow(session, origin, failure).await?;
    let is_gradual = diagnosis.is_some() || on_pypy.is_some() || growth.is_gradual;
    if growth.finding.as_ref().is_some_and(|finding| finding.kind == Kind::SlowAlgorithm) {
        on_pypy = None;
    }
    session.is_slowness_unexplained.update(|is| is && on_pypy.is_none() && diagnosis.is_none());
    let findings = growth.finding.into_iter().chain(on_pypy).collect();
    Ok(Slowness { diagnosis, findings, smaller: growth.smaller, is_gradual })
}

pub async fn known_mistake(session: &Session<'_>, failure: &Trial) -> Judged<Option<Diagnosis>> {
    session.host.progress(Progress::Explaining);
    let mut survey =
        Survey::new(session, failure, session.within(2 * session.settings.examining_time));
    // Some small grids have taken this program long, which would make every time-out here as long a wait.
    survey.moment = MOMENT + 4 * session.pace.quickest();
    let suspect = mistakes::identify(&survey).await?;
    Ok(suspect.and_then(|suspect| mistakes::diagnosis(&survey, &suspect)))
}

/// Compares two grids of one size, with about the same work for a right program: in one step, and in many. The
/// ratio of the times is the same on any machine, and no warming up distorts it.
async fn work_in_every_step(session: &Session<'_>, failure: &Trial) -> Judged<Option<Finding>> {
    let facts = session.task.facts();
    let family = |name: Option<&str>| facts.family(name?);
    let (Some(one_step), Some(many_steps)) =
        (family(facts.one_step_family), family(facts.slowest_family))
    else {
        return Ok(None);
    };
    let full = many_steps.full_size;
    let draw = |family, size| session.task.draw(Recipe { family, size, seed: SEED });
    if failure.verdict() != Verdict::TimeLimit {
        return Ok(None);
    }
    let quick = session.run(draw(one_step, full)).await?;
    let allowed = (quick.outcome.time * FAR_SLOWER).max(session.settings.limits.time);
    if quick.failed() || allowed > session.time_left().max(session.settings.examining_time) {
        return Ok(None);
    }
    // A loop that never ends after some hundred steps is another fault.
    let third = draw(many_steps, Size::new(full.rows / 3, full.cols / 3));
    if session.outcome(Role::Program, &third, 2 * allowed).await?.ending != Ending::Finished {
        return Ok(None);
    }
    let slow = session.outcome(Role::Program, &draw(many_steps, full), allowed).await?;
    let text = message!(
        "work-in-every-step",
        size = quick.size.to_string(),
        times = u64::from(FAR_SLOWER)
    );
    Ok((slow.ending == Ending::OutOfTime).then(|| Finding::new(Kind::SlowAlgorithm, text)))
}

async fn passes_on_pypy(session: &Session<'_>, failure: &Trial) -> Judged<Option<Finding>> {
    let is_worth_a_try =
        session.runtime() == Some(Runtime::CPython) && failure.verdict() == Verdict::TimeLimit;
    if !is_worth_a_try || failure.expected.is_none() || !session.host.prepare_pypy().await? {
        return Ok(None);
    }
    let outcome =
        session.outcome(Role::OnPyPy, &failure.input, session.settings.limits.time).await?;
    let trial = session.trial(failure.input.clone(), failure.expected.clone(), outcome).await?;
    let text =
        message!("passes-on-pypy", time = format!("{:.1} s", trial.outcome.time.as_secs_f64()));
    Ok((!trial.failed()).then(|| Finding::new(Kind::SlowLanguage, text)))
}
