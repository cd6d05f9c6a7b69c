//! Does the program have a known mistake, or two?
//!
//! Each known mistake has a model solver. The program matches a mistake if it passes every input that
//! the model passes, and on the others gives the model's wrong answer or none. It is run on inputs
//! that tell each mistake from all the others.

use meltgrid_verify::Behaviour;
use meltgrid_verify::task::suspect::Suspect;

use crate::error::Judged;
use crate::survey::Survey;
use crate::{Diagnosis, Trial, Verdict, advice};

/// How well a run fits a prediction, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// The model hangs, and the program gives no answer in some other way.
    NoAnswerEither,
    /// The model gives a wrong answer, and the program gives none.
    OtherSymptom,
    Miss,
}

pub async fn diagnose(survey: &Survey<'_>) -> Judged<Option<Diagnosis>> {
    let task = survey.session.task;
    let suspects = Suspect::all(task);
    for count in [1, 2] {
        let mut fitting = Vec::new();
        for suspect in suspects.iter().filter(|suspect| suspect.mistakes.len() == count) {
            if overall(suspect, &survey.trials()) == Fit::Miss {
                continue;
            }
            let inputs = suspect.telling_inputs(task);
            // Some pairs always give one answer. So does a program that never reads its input.
            let mut behaviours = inputs.iter().map(|input| suspect.behaviour(input));
            let first = behaviours.next();
            if behaviours.all(|other| Some(other) == first) {
                continue;
            }
            let misses = |trial: &Trial| fit(suspect, trial) == Fit::Miss;
            // A mistake that was not ruled out might fit better than one that was tried in full.
            if !survey.run(inputs.iter().cloned(), misses).await? {
                return Ok(None);
            }
            if inputs.iter().all(|input| survey.trials().iter().any(|trial| trial.input == *input))
            {
                fitting.push(suspect);
            }
        }
        // Later suspects' runs count against earlier ones too. A tie names nothing.
        let mut fits: Vec<_> = fitting
            .into_iter()
            .map(|suspect| (overall(suspect, &survey.trials()), suspect))
            .collect();
        fits.retain(|&(fit, _)| fit != Fit::Miss);
        fits.sort_by_key(|&(fit, _)| fit);
        match fits[..] {
            [] => {}
            [(best, _), (next, _), ..] if best == next => return Ok(None),
            [(fit, suspect), ..] => {
                let mistakes =
                    suspect.mistakes.iter().map(|it| (it.name, advice(task.facts(), it)));
                return Ok(Some(Diagnosis {
                    mistakes: mistakes.collect(),
                    is_exact: fit == Fit::Exact,
                }));
            }
        }
    }
    Ok(None)
}

fn overall(suspect: &Suspect, trials: &[Trial]) -> Fit {
    let mut worst = Fit::Exact;
    for trial in trials {
        worst = worst.max(fit(suspect, trial));
        if worst == Fit::Miss {
            break;
        }
    }
    worst
}

fn fit(suspect: &Suspect, trial: &Trial) -> Fit {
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
