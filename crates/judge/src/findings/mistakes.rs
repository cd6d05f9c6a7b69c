//! Does the program have a known mistake, or two?
//!
//! It has if it is right wherever they would be, and wherever they would not either does what they
//! do or gives no answer at all. That is tried on inputs that tell them from every other mistake.

use meltgrid_verify::Behaviour;

use crate::problem::Suspect;
use crate::session::Judged;
use crate::survey::Survey;
use crate::{Diagnosis, Host, Problem, Trial, Verdict};

/// How well a run fits a prediction, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// It gives no answer, and nor would the mistake, though that hangs and this does not.
    NoAnswerEither,
    /// It gives no answer where the mistake gives a wrong one.
    OtherSymptom,
    Miss,
}

pub async fn diagnose<P: Problem, H: Host>(
    survey: &Survey<'_, P, H>,
) -> Judged<Option<Diagnosis>, H> {
    let suspects = survey.session.problem.suspects();
    for count in [1, 2] {
        let mut fitting = Vec::new();
        for suspect in suspects.iter().filter(|suspect| suspect.mistakes().len() == count) {
            if overall(&**suspect, &survey.trials()) != Fit::Miss
                && passes_its_probes(survey, &**suspect).await?
            {
                fitting.push(suspect);
            }
        }
        // Later suspects' runs count against earlier ones too. A tie names nothing.
        let mut fits: Vec<_> = fitting
            .into_iter()
            .map(|suspect| (overall(&**suspect, &survey.trials()), suspect))
            .collect();
        fits.retain(|&(fit, _)| fit != Fit::Miss);
        fits.sort_by_key(|&(fit, _)| fit);
        match fits[..] {
            [] => {}
            [(best, _), (next, _), ..] if best == next => return Ok(None),
            [(fit, suspect), ..] => {
                return Ok(Some(Diagnosis {
                    mistakes: suspect.mistakes(),
                    is_exact: fit == Fit::Exact,
                }));
            }
        }
    }
    Ok(None)
}

async fn passes_its_probes<P: Problem, H: Host>(
    survey: &Survey<'_, P, H>,
    suspect: &dyn Suspect<P::Input>,
) -> Judged<bool, H> {
    let misses = async |input| {
        let trial = survey.trial(input).await?;
        Ok(trial.is_none_or(|trial| fit(suspect, &trial) == Fit::Miss).then_some(()))
    };
    Ok(survey.session.until_found(suspect.telling_inputs().into_iter(), misses).await?.is_empty())
}

fn overall<Input>(suspect: &dyn Suspect<Input>, trials: &[Trial<Input>]) -> Fit {
    let mut worst = Fit::Exact;
    for trial in trials {
        worst = worst.max(fit(suspect, trial));
        if worst == Fit::Miss {
            break;
        }
    }
    worst
}

fn fit<Input>(suspect: &dyn Suspect<Input>, trial: &Trial<Input>) -> Fit {
    let gives_no_answer =
        trial.verdict() != Verdict::WrongAnswer || trial.outcome.tokens().next().is_none();
    match suspect.behaviour(&trial.input) {
        Some(Behaviour::Prints(number)) if trial.number() == Some(number.into()) => Fit::Exact,
        Some(Behaviour::Hangs) if trial.verdict() == Verdict::TimeLimit => Fit::Exact,
        _ if !trial.failed() || !gives_no_answer => Fit::Miss,
        Some(Behaviour::Hangs) => Fit::NoAnswerEither,
        Some(Behaviour::Prints(number)) if trial.expected_number() != Some(number.into()) => {
            Fit::OtherSymptom
        }
        _ => Fit::Miss,
    }
}
