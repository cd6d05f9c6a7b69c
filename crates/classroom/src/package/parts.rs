//! The formats, and what each kind of puzzle puts into a package.

use crate::files::Files;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// NAME.in and NAME.out
    Plain,
    /// A problem package in format 2025-09, for BAPCtools
    Icpc,
    /// A problem package in the legacy format, for problemtools
    Legacy,
}

pub struct Parts {
    /// LaTeX.
    pub statement: String,
    /// The validators, any checker, and the submissions.
    pub programs: Files,
}

impl Parts {
    /// A package's tools want a wrong submission to fail outright, so one that has some gives no partial scores.
    pub fn has_groups(&self) -> bool {
        !self.programs.iter().any(|(path, _)| path.starts_with("submissions/wrong_answer"))
    }
}
