//! What the runs showed about a program.

use strum::IntoStaticStr;

use crate::runs::{Refusal, Refused};
use crate::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: Kind,
    /// Its line in the user's own file, from 1.
    pub line: Option<usize>,
    pub text: Message,
}

impl Finding {
    pub(crate) fn new(kind: Kind, text: Message) -> Self {
        Self { kind, line: None, text }
    }

    pub(crate) fn of_refusal(Refusal { of, words }: &Refusal) -> Self {
        let key = match of {
            Refused::File => "refused-a-file",
            Refused::Network => "refused-the-network",
            Refused::Attributes => "refused-attributes",
            Refused::Process => "refused-a-process",
            Refused::Other => "refused-a-service",
        };
        Self::new(Kind::Refused, message!(key, what = words.as_str()))
    }

    pub(crate) fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }
}

/// The sorts of finding, the most useful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// Its confinement kept it from something.
    Refused,
    ReadsFile,
    DeepRecursion,
    Exception,
    Uninitialised,
    OutOfBounds,
    /// It does something else that C or C++ leaves undefined.
    UndefinedBehaviour,
    /// It prints the right answer, and then ends with another status than 0.
    ExitStatus,
    Unstable,
    /// A tiny grid is too much for it.
    EndlessLoop,
    SlowAlgorithm,
    /// Its time grows as it should, and is still too long.
    SlowLanguage,
    /// Cases that pass alone fail together.
    StateKept,
    NoOutput,
    RepeatsAnswer,
    /// It prints more than the answer.
    DebugPrints,
    IgnoresInput,
    /// Every wrong answer is off by the same amount.
    OffByConstant,
    /// A plain condition parts the failing cases from the passing ones.
    OnlyWhen,
    /// The judge would refuse it.
    NotPortable,
}

impl Kind {
    /// Its name in JSON, such as `out-of-bounds`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The one or two known mistakes that account for all of a program's failures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// Each one's name, and what to do about it.
    pub mistakes: Vec<(&'static str, Message)>,
    /// False if the program is silent, hangs or crashes where the mistakes would give a wrong answer.
    pub is_exact: bool,
}

impl Diagnosis {
    /// The names, joined by ` + `.
    pub fn names(&self) -> String {
        self.mistakes.iter().map(|&(name, _)| name).collect::<Vec<&str>>().join(" + ")
    }
}
