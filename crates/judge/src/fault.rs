//! What one of a puzzle file's helpers did wrong, and what is said of it.

use std::fmt;

use meltgrid_verify::task::Input;

use crate::excerpt::excerpt;
use crate::{Ending, Outcome};

/// An input with more cells than this is shown in part.
const MOST_CELLS_TO_SHOW: usize = 2500;

#[derive(Clone, Debug)]
pub struct HelperFault {
    pub kind: FaultKind,
    /// `None` for a generator, and for a helper that was never run.
    pub input: Option<Input>,
    /// The helper's run on it.
    pub outcome: Outcome,
}

impl HelperFault {
    pub fn new(kind: FaultKind, input: &Input, outcome: Outcome) -> Self {
        Self { kind, input: Some(input.clone()), outcome }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FaultKind {
    #[error("the {helper} is at fault: the program does not compile:\n{errors}")]
    DoesNotCompile { helper: &'static str, errors: String },
    #[error("the reference crashes")]
    ReferenceCrashes,
    /// The reference passed its generous limits on an input that is about as small as any.
    #[error("the reference does not finish even a tiny input")]
    ReferenceHangs,
    #[error("the reference is unstable: it gives different answers to the same input")]
    ReferenceUnstable { earlier: String },
    #[error("the reference contradicts {name}")]
    ReferenceContradicts { name: String, recorded: String },
    #[error("the validator does not finish")]
    ValidatorHangs,
    #[error("the validator refuses the sample {name}")]
    ValidatorRefusesSample { name: String },
    #[error("the validator refuses nearly everything: {refused} of {tried} generated inputs")]
    ValidatorRefusesNearlyAll { refused: u64, tried: u64 },
    /// The reference printed nothing, and no sample shows that an answer can be empty.
    #[error("the reference prints nothing")]
    ReferenceSilent,
    /// The reference finished none of the inputs, so no answer could be compared.
    #[error("the reference is too slow for every input")]
    ReferenceTooSlow,
    /// The validator crashed by accident, which says nothing about its input.
    #[error("the validator crashes")]
    ValidatorCrashes,
    /// The checker crashed, passed its limits, or ended with a status other than 0, 1 and 2.
    #[error("the checker fails")]
    CheckerFails,
    /// The checker refused an answer that was given to it as the output too.
    #[error("the checker refuses the reference's own answer")]
    CheckerRefusesAnswer,
    #[error("the generator fails when run as `{name}`")]
    GeneratorFails { name: String },
    #[error("the generator prints no valid input when run as `{name}`: {why}")]
    GeneratorPrintsNoInput { name: String, why: String },
}

impl FaultKind {
    /// `reference`, `validator`, `checker` or `generator`.
    pub fn helper(&self) -> &'static str {
        match self {
            Self::DoesNotCompile { helper, .. } => helper,
            Self::ValidatorCrashes
            | Self::ValidatorHangs
            | Self::ValidatorRefusesNearlyAll { .. }
            | Self::ValidatorRefusesSample { .. } => "validator",
            Self::CheckerFails | Self::CheckerRefusesAnswer => "checker",
            Self::GeneratorFails { .. } | Self::GeneratorPrintsNoInput { .. } => "generator",
            _ => "reference",
        }
    }

    fn advice(&self) -> &'static str {
        match self {
            Self::ValidatorRefusesNearlyAll { .. } => {
                "A validator exits with 0 or 42 for a valid input. State what you can in the puzzle file\nitself (sides, cells, border, corners), so that more inputs are valid."
            }
            Self::ValidatorHangs | Self::ValidatorRefusesSample { .. } => {
                "This is the validator's fault. It must exit with 0 or 42 for a valid input."
            }
            Self::ValidatorCrashes => {
                "This is the validator's fault, and says nothing about the input. To refuse an input, a validator\nexits with a status other than 0 and 42, fails an assertion, or throws an exception itself."
            }
            Self::CheckerFails => {
                "This is the checker's fault, and says nothing about the output. A checker exits with 0 to accept an\noutput and with 1 or 2 to refuse it, even one that it cannot read."
            }
            Self::CheckerRefusesAnswer => {
                "This is the checker's fault, or the reference's. A checker is given the paths of the input, the\noutput and the answer, in that order."
            }
            Self::GeneratorFails { .. } | Self::GeneratorPrintsNoInput { .. } => {
                "This is the generator's fault. It is given a seed as its argument, and must print one input that\nobeys the puzzle file."
            }
            Self::ReferenceSilent => {
                "This is the reference's fault, and no other program was judged. If an empty answer is right,\nlist this input under `samples`, with an empty .out file beside it."
            }
            Self::ReferenceTooSlow => {
                "No answer could be compared. Use a faster reference, or put the answers in .out files beside\nthe cases."
            }
            Self::ReferenceContradicts { .. } => {
                "This is the reference's fault, or that file's. No other program was judged."
            }
            _ => {
                "This is the reference's fault, and no other program was judged. If the statement rules this\ninput out, say so in the puzzle file."
            }
        }
    }
}

impl fmt::Display for HelperFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if matches!(self.kind, FaultKind::DoesNotCompile { .. }) {
            return self.kind.fmt(f);
        }
        writeln!(f, "{}\n", self.kind)?;
        if let Some(input) = &self.input {
            writeln!(f, "The input is {}:\n", input.size())?;
            if input.size().area() <= MOST_CELLS_TO_SHOW {
                writeln!(f, "{input}")?;
            } else {
                writeln!(f, "{}\n", excerpt(&input.to_string()))?;
            }
        }
        match &self.kind {
            FaultKind::ReferenceUnstable { earlier } => field(f, "first", earlier)?,
            FaultKind::ReferenceContradicts { recorded, .. } => field(f, "recorded", recorded)?,
            _ => {}
        }
        field(f, "printed", &self.outcome.stdout)?;
        if let Ending::Crashed(how) = &self.outcome.ending {
            field(f, "ended", how)?;
        }
        field(f, "stderr", &self.outcome.stderr)?;
        if let Some(refusal) = &self.outcome.refusal {
            let what = refusal.of.in_english();
            return write!(
                f,
                "\nHelpers run confined, and this one was refused {what}. To allow that, pass --unconfined."
            );
        }
        write!(f, "\n{}", self.kind.advice())
    }
}

impl std::error::Error for HelperFault {}

fn field(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    if value.trim().is_empty() {
        return Ok(());
    }
    writeln!(f, "{name:10}{}", excerpt(value).replace('\n', "\n          "))
}
