//! A described puzzle's test set, answered by its reference.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::problem::{Batch, Supply};
use crate::session::Session;
use crate::{Described, Error, Host, Origin, Progress, Settings};

/// How many random cases are drawn for each longest side.
const RANDOM_CASES: [(usize, usize); 3] = [(8, 16), (20, 10), (70, 6)];

/// Inputs with their answers, the samples first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TestSet {
    /// Each case, its input and its output.
    pub tests: Vec<(Origin, String, String)>,
    /// The cases for which the reference was too slow.
    pub unanswered: Vec<Origin>,
}

/// Draws a test set from the settings' seed. Each answer is the same in two runs of the reference.
pub async fn test_set<H: Host>(
    problem: &Described,
    host: &H,
    settings: &Settings,
) -> Result<TestSet, Error<H::Error>> {
    let (session, seed) = (Session::new(problem, host, settings), settings.seed);
    let helpers = &session.helpers;
    helpers.check_samples().await?;

    let random = (0..).zip(RANDOM_CASES).flat_map(|(stage, (longest_side, count))| {
        problem.cases(Batch::Random { stage, longest_side }, seed).take(count)
    });
    let [samples, tiny, thinnest, largest] =
        [Batch::Samples, Batch::Tiny, Batch::Thinnest, Batch::Largest]
            .map(|batch| problem.cases(batch, seed));
    let cases = samples.chain(tiny).chain(random).chain(thinnest).chain(largest);
    let answered = RefCell::new(Vec::new());
    let answer = async |(index, case): (usize, crate::Case<_>)| {
        let origin = case.origin.clone();
        if let Some(board) = helpers.admit(case).await? {
            let answer = helpers.answer(&board).await?;
            if let Some(answer) = &answer {
                helpers.ask_again(&board, answer).await?;
            }
            answered.borrow_mut().push((index, origin, board.to_string(), answer));
            host.progress(Progress::Searching(answered.borrow().len() as u64));
        }
        Ok(None::<()>)
    };
    session.until_found(cases.enumerate(), answer).await?;
    helpers.check_validator()?;

    let (mut answered, mut seen, mut set) =
        (answered.into_inner(), HashSet::new(), TestSet::default());
    answered.sort_by_key(|&(index, ..)| index);
    for (_, origin, input, answer) in
        answered.into_iter().filter(|(_, _, input, _)| seen.insert(input.clone()))
    {
        match answer {
            Some(answer) => set.tests.push((origin, input, answer + "\n")),
            None => set.unanswered.push(origin),
        }
    }
    Ok(set)
}
