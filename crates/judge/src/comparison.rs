//! How an output is held to an answer.

use meltgrid_verify::task::Facts;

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
