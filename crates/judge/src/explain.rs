//! Says why the program fails, when its behaviour shows it.

use crate::problem::Batch;
use crate::session::{Judged, Session};
use crate::{Case, Host, Problem, Trial, Verdict};

/// A named mistake, or a remark on the program's output.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The mistake's name, if it is one.
    pub mistake: Option<&'static str>,
    /// What is wrong, and how to mend it.
    pub text: &'static str,
}

const IGNORES_INPUT: &str = "It prints the same thing whatever the input. \
    Does it ignore standard input, and use a built-in sample or a file instead?";
const DEBUG_PRINTS: &str = "It prints more than the one number that the judge expects. \
    Remove debug prints and prompts, or send them to standard error.";
const NO_OUTPUT: &str = "It printed nothing. The answer must go to standard output.";

pub async fn explain<P: Problem, H: Host>(
    session: &Session<'_, P, H>,
    failure: &Trial<P::Input>,
) -> Judged<Option<Explanation>, H> {
    // These remarks suppose that the answer is one number.
    if failure.verdict() == Verdict::WrongAnswer && !session.problem.has_reference() {
        let hint = match failure.outcome.tokens().count() {
            0 => Some(NO_OUTPUT),
            2.. => Some(DEBUG_PRINTS),
            1 => ignores_input(session, failure).await?.then_some(IGNORES_INPUT),
        };
        if let Some(text) = hint {
            return Ok(Some(Explanation { mistake: None, text }));
        }
    }
    let Some(seen) = failure.behaviour() else { return Ok(None) };
    for suspect in session.problem.suspects(&failure.input, seen) {
        let misses = async |(input, predicted)| {
            Ok((session.run_briefly(input).await?.behaviour() != Some(predicted)).then_some(()))
        };
        if session.until_found(suspect.probes.into_iter(), misses).await?.is_empty() {
            return Ok(Some(Explanation {
                mistake: Some(suspect.name),
                text: suspect.explanation,
            }));
        }
    }
    Ok(None)
}

/// The edge cases and samples have several different answers.
async fn ignores_input<P: Problem, H: Host>(
    session: &Session<'_, P, H>,
    failure: &Trial<P::Input>,
) -> Judged<bool, H> {
    let inputs = session.problem.cases(Batch::Tiny, 0).filter_map(|Case { make, .. }| make());
    let differs = async |input| {
        let trial = session.run_briefly(input).await?;
        Ok(trial.outcome.tokens().ne(failure.outcome.tokens()).then_some(()))
    };
    Ok(session.until_found(inputs, differs).await?.is_empty())
}
