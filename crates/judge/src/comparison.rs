//! How an output is held to an answer.

use meltgrid_verify::task::{Facts, Input};

use crate::error::Judged;
use crate::{Ending, FaultKind, HelperFault, Host, Limits, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Word by word.
    Tokens,
    /// The same, but numbers may differ by this much, absolutely or relatively.
    Within(f64),
    /// The host's checker decides.
    Checker,
}

/// Whether an output is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Right,
    /// With the checker's words, which may be none, if it was a checker that refused.
    Wrong(Option<String>),
}

impl Comparison {
    pub fn of(facts: &Facts) -> Self {
        match (&facts.helpers.checker, facts.tolerance) {
            (Some(_), _) => Self::Checker,
            (None, Some(tolerance)) => Self::Within(tolerance),
            (None, None) => Self::Tokens,
        }
    }

    /// `None` if that takes a run of the checker.
    pub fn at_once(self, output: &str, answer: &str) -> Option<Ruling> {
        let mut got = output.split_ascii_whitespace();
        let mut wanted = answer.split_ascii_whitespace();
        let is_right = match self {
            Self::Tokens => got.eq(wanted),
            Self::Within(tolerance) => {
                wanted.all(|wanted| got.next().is_some_and(|got| is_near(got, wanted, tolerance)))
                    && got.next().is_none()
            }
            Self::Checker if output.trim() == answer.trim() => true,
            Self::Checker => return None,
        };
        Some(if is_right { Ruling::Right } else { Ruling::Wrong(None) })
    }
}

fn is_near(got: &str, wanted: &str, tolerance: f64) -> bool {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    // The slack keeps a difference of exactly the tolerance from failing by a rounding error, as in testlib.
    let is_within = |(got, wanted): (f64, f64)| {
        (got - wanted).abs() <= (tolerance + 1e-15) * wanted.abs().max(1.0)
    };
    got == wanted || number(got).zip(number(wanted)).is_some_and(is_within)
}

/// One input with its answer, for the checker.
pub struct Checked<'a> {
    pub input: &'a Input,
    pub answer: &'a str,
    pub limits: Limits,
}

impl Checked<'_> {
    /// The checker's ruling on an output. A refusal counts only if it accepts the answer itself.
    pub async fn rule(&self, host: &dyn Host, output: &str) -> Judged<Ruling> {
        let Some(refusal) = self.refusal(host, output).await? else { return Ok(Ruling::Right) };
        if let Some(outcome) = self.refusal(host, &self.answer_file()).await? {
            return Err(
                HelperFault::new(FaultKind::CheckerRefusesAnswer, self.input, outcome).into()
            );
        }
        let words = refusal.last_words().unwrap_or_default();
        Ok(Ruling::Wrong(Some(words.chars().take(200).collect())))
    }

    async fn refusal(&self, host: &dyn Host, output: &str) -> Judged<Option<Outcome>> {
        let files = [self.input.to_string(), output.into(), self.answer_file()];
        let outcome = host.run_checker(files, self.limits).await?;
        match (&outcome.ending, outcome.exit_code) {
            (Ending::Finished, _) => Ok(None),
            // An exception that nothing catches also ends with status 1, and says nothing about the output.
            (Ending::Crashed(_), Some(1 | 2)) if !outcome.is_accident => Ok(Some(outcome)),
            _ => Err(HelperFault::new(FaultKind::CheckerFails, self.input, outcome).into()),
        }
    }

    fn answer_file(&self) -> String {
        format!("{}\n", self.answer.trim())
    }
}
