//! One run on one input, and its verdict.

use meltgrid_grid::Size;
use meltgrid_verify::Behaviour;

use crate::{Ending, Outcome};

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was found wrong.
    Accepted,
    /// The output is not the expected one.
    WrongAnswer,
    /// It took too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It crashed.
    RuntimeError,
    /// It printed too much.
    OutputLimit,
}

impl Verdict {
    /// Its name in JSON, such as `wrong-answer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
        }
    }
}

/// One run on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial<Input> {
    /// The input.
    pub input: Input,
    /// Its sides.
    pub size: Size,
    /// The right output, unless the reference is too slow for this input.
    pub expected: Option<String>,
    /// What the program did.
    pub outcome: Outcome,
}

impl<Input> Trial<Input> {
    /// The verdict on this run.
    pub fn verdict(&self) -> Verdict {
        let is_printed =
            |expected: &String| self.outcome.tokens().eq(expected.split_ascii_whitespace());
        match self.outcome.ending {
            Ending::Finished if self.expected.as_ref().is_none_or(is_printed) => Verdict::Accepted,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::OutOfOutput => Verdict::OutputLimit,
            Ending::Crashed(_) => Verdict::RuntimeError,
        }
    }

    /// The run in the terms of the known mistakes, if it can be put in them.
    pub(crate) fn behaviour(&self) -> Option<Behaviour> {
        match self.outcome.ending {
            Ending::Finished => self.outcome.stdout.trim().parse().ok().map(Behaviour::Prints),
            Ending::OutOfTime => Some(Behaviour::Hangs),
            _ => None,
        }
    }
}

/// Whether no sound program needs noticeably longer for such a grid than it needs to start.
pub fn is_small(size: Size) -> bool {
    size.area() <= 400
}
