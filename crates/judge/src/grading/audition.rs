//! Tries a file on the samples, to learn whether it is the one that its author meant to hand in.
//!
//! No hidden case is ever used for that, or a student could hand in several guesses and get the best mark.

use std::time::Duration;

use meltgrid_verify::task::{Task, choice};

use super::run::is_right;
use super::test_set::{Test, answered};
use crate::session::Session;
use crate::{Ending, Error, Host, Judged, Limits, Outcome, Role, Settings};

/// A puzzle without samples gets this many tiny inputs in their place, out of so many tries.
const STAND_INS: usize = 2;
const MOST_DRAWS: usize = 100;
const LONGEST_SIDE: usize = 6;
/// The test sets draw from other streams.
const STREAM: u64 = 77;
/// A program may well wait for ever on an empty input.
const TIME_WITHOUT_INPUT: Duration = Duration::from_secs(1);

/// How much a file behaves like a solution, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Showing {
    /// It ignores its input and prints no answer, as a template, a module or a unit test does.
    Idle,
    DoesNotBuild,
    /// It ignores its input, and prints something like an answer.
    Guesses,
    /// It reads its input, and then fails or prints nothing like an answer.
    Reads,
    /// It reads its input, and prints something like an answer.
    Attempts,
    /// It answers every sample, but does the same without one.
    Recites,
    Answers,
}

#[derive(Default)]
pub struct Samples {
    tests: Vec<Test>,
    /// Nobody has seen the answers of stand-ins, so it does not count whether a file gets those right.
    are_public: bool,
}

impl Samples {
    /// The samples among the tests, or else the statement's, or else stand-ins. The host has the helpers.
    pub async fn of(
        task: &dyn Task,
        host: &dyn Host,
        settings: &Settings,
        set: &[Test],
    ) -> Judged<Self> {
        let session = Session::new(task, host, settings);
        let mut tests = Vec::from_iter(set.iter().filter(|test| test.is_a_sample()).cloned());
        if tests.is_empty() {
            for sample in task.samples() {
                tests.extend(answered(&session, sample).await?);
            }
        }
        let are_public = !tests.is_empty();
        if !are_public {
            tests = stand_ins(&session).await?;
        }
        Ok(Self { tests, are_public })
    }

    /// No file can do better than this.
    pub fn best(&self) -> Showing {
        if self.are_public { Showing::Answers } else { Showing::Attempts }
    }

    /// Runs the host's program on them, and on no input at all.
    pub async fn audition(
        &self,
        task: &dyn Task,
        host: &dyn Host,
        settings: &Settings,
    ) -> Judged<Showing> {
        if self.tests.is_empty() {
            return Ok(self.best());
        }
        let brief =
            Limits { time: settings.limits.time.min(TIME_WITHOUT_INPUT), ..settings.limits };
        let without_input = host.run(Role::Program, String::new(), brief).await?;
        let mut reads = false;
        let mut is_like_an_answer = false;
        let mut answers_all = self.are_public;
        for test in &self.tests {
            let outcome = host.run(Role::Program, test.input.clone(), settings.limits).await?;
            if outcome.ending == Ending::OutOfTime {
                return Ok(Showing::Reads);
            }
            let has_finished = outcome.ending == Ending::Finished;
            reads |= !is_the_same(&outcome, &without_input);
            is_like_an_answer |= has_finished && starts_alike(&outcome.stdout, &test.output);
            answers_all = answers_all
                && has_finished
                && is_right(task, host, settings, test, &outcome).await?;
        }
        Ok(match (answers_all, reads, is_like_an_answer) {
            (true, true, _) => Showing::Answers,
            (true, false, _) => Showing::Recites,
            (false, true, true) => Showing::Attempts,
            (false, true, false) => Showing::Reads,
            (false, false, true) => Showing::Guesses,
            (false, false, false) => Showing::Idle,
        })
    }
}

/// A teacher's reference may take only the teacher's own cases. That is no reason not to grade on those.
async fn stand_ins(session: &Session<'_>) -> Judged<Vec<Test>> {
    let draws = choice::random_cases(session.task, session.settings.seed, STREAM, LONGEST_SIDE);
    let mut tests = Vec::new();
    for case in draws.take(MOST_DRAWS) {
        match answered(session, case).await {
            Ok(test) => tests.extend(test),
            Err(Error::Helper(_)) => break,
            Err(other) => return Err(other),
        }
        if tests.len() == STAND_INS {
            break;
        }
    }
    Ok(tests)
}

/// Standard error counts only after a crash, and without its numbers, which may be timings.
fn is_the_same(first: &Outcome, second: &Outcome) -> bool {
    let cause = |outcome: &Outcome| outcome.stderr.replace(|c: char| c.is_ascii_digit(), "");
    let has_the_same_cause = first.ending == Ending::Finished || cause(first) == cause(second);
    first.ending == second.ending && first.stdout == second.stdout && has_the_same_cause
}

/// Whether both start with a number, or both with some other word.
fn starts_alike(output: &str, answer: &str) -> bool {
    let is_a_number =
        |text: &str| text.split_ascii_whitespace().next().map(|word| word.parse::<f64>().is_ok());
    is_a_number(output) == is_a_number(answer)
}
