//! Says why the program fails, when its behaviour shows it.

use anyhow::Result;
use meltgrid_verify::{Behaviour, Case, Mistake, Puzzle, diagnose};

use super::judge::{Judge, Trial, Verdict};

/// A named mistake, or a remark on the program's output.
pub enum Explanation<P: Puzzle> {
    Mistake(&'static Mistake<P>),
    Hint(&'static str),
}

const IGNORES_INPUT: &str = "It prints the same thing whatever the input. \
    Does it ignore standard input, and use a built-in sample or a file instead?";
const DEBUG_PRINTS: &str = "It prints more than the one number that the judge expects. \
    Remove debug prints and prompts, or send them to standard error.";
const NO_OUTPUT: &str = "It printed nothing. The answer must go to standard output.";

pub fn explain<P: Puzzle>(judge: &mut Judge, failure: &Trial<P>) -> Result<Option<Explanation<P>>> {
    if failure.verdict() == Verdict::WrongAnswer {
        let hint = match failure.tokens().len() {
            0 => Some(NO_OUTPUT),
            2.. => Some(DEBUG_PRINTS),
            1 => ignores_input(judge, failure)?.then_some(IGNORES_INPUT),
        };
        if let Some(hint) = hint {
            return Ok(Some(Explanation::Hint(hint)));
        }
    }
    let Some(seen) = failure.behaviour() else { return Ok(None) };
    let mut error = None;
    let mistake = diagnose::<P>(&failure.grid, seen, |probes| {
        let as_predicted = |(_, predicted): &&(P::Grid, Behaviour), trial: &Trial<P>| {
            trial.behaviour() == Some(*predicted)
        };
        let misses =
            judge.run_until_failure(probes.iter(), |(grid, _)| Some(grid.clone()), as_predicted);
        misses.map_err(|cause| error = Some(cause)).is_ok_and(|misses| misses.is_empty())
    });
    error.map_or(Ok(mistake.map(Explanation::Mistake)), Err)
}

/// The edge cases and samples have several different answers.
fn ignores_input<P: Puzzle>(judge: &mut Judge, failure: &Trial<P>) -> Result<bool> {
    let cases = Case::<P>::samples().into_iter().chain(Case::edge_cases());
    let same = |_: &Case<P>, trial: &Trial<P>| trial.tokens() == failure.tokens();
    Ok(judge.run_until_failure(cases, |case| Some(case.grid()), same)?.is_empty())
}
