//! One run on one input, and its verdict.

use meltgrid_grid::Size;
use meltgrid_verify::task::Input;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::comparison::Ruling;
use crate::{Ending, Outcome};

pub const SMALL_AREA: usize = 400;
/// No computer runs out of time, memory or stack on so few cells, unless the program is at fault.
pub const TINY_AREA: usize = 100;

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Nothing was found wrong.
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
    /// We could not tell.
    NotJudged,
}

impl Verdict {
    /// `is_right` says whether the output would do, if the run has finished.
    pub(crate) fn of(outcome: &Outcome, is_right: bool) -> Self {
        match outcome.ending {
            Ending::Finished if is_right => Self::Accepted,
            Ending::Finished => Self::WrongAnswer,
            Ending::OutOfTime => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::OutOfOutput => Self::OutputLimit,
            _ => Self::RuntimeError,
        }
    }

    /// Its name in JSON, such as `wrong-answer`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One run on one input.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub size: Size,
    /// The right output, unless the reference is too slow for this input.
    pub expected: Option<String>,
    pub outcome: Outcome,
    /// `None` if the output only has to have the words of the expected one.
    pub(crate) ruling: Option<Ruling>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let is_printed =
            |expected: &str| self.outcome.tokens().eq(expected.split_ascii_whitespace());
        let is_right = match &self.ruling {
            Some(ruling) => *ruling == Ruling::Right,
            None => self.expected.as_deref().is_none_or(is_printed),
        };
        Verdict::of(&self.outcome, is_right)
    }

    /// Whether its output had to have just the words of the expected one, with no checker or tolerance.
    pub fn is_compared_exactly(&self) -> bool {
        self.ruling.is_none()
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// The one number that it printed, if it ended well.
    pub(crate) fn number(&self) -> Option<i64> {
        self.outcome.stdout.trim().parse().ok().filter(|_| self.outcome.ending == Ending::Finished)
    }

    pub(crate) fn expected_number(&self) -> Option<i64> {
        self.expected.as_ref()?.parse().ok()
    }

    /// Whether a second run came to the same.
    pub(crate) fn is_like(&self, other: &Outcome) -> bool {
        match (&self.outcome.ending, &other.ending) {
            (Ending::Finished, Ending::Finished) => self.outcome.tokens().eq(other.tokens()),
            (Ending::Crashed(_), Ending::Crashed(_)) => true,
            // A loop that grows or prints without end meets whichever limit comes first.
            (first, second) => [first, second]
                .iter()
                .all(|ending| !matches!(ending, Ending::Finished | Ending::Crashed(_))),
        }
    }
}

/// Whether no sound program needs noticeably longer for such a grid than it needs to start.
pub fn is_small(size: Size) -> bool {
    size.area() <= SMALL_AREA
}
