//! What a source seems to be, by its text alone. That serves before it is known whose the file is.

use meltgrid_judge::Runtime;
use meltgrid_judge::runs::source::has_word;

use crate::Language;
use crate::tokens::{shows_a_main, tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Looks {
    /// It has no `main`, or is a script that prints nothing.
    LikeAPart,
    /// It is a script that prints, and does not read.
    LikeEither,
    LikeASolution,
}

impl Looks {
    pub fn of(language: Language, text: &str) -> Self {
        const READING: [&str; 5] = ["input", "stdin", "open", "read", "readFileSync"];
        const PRINTING: [&str; 4] = ["print", "stdout", "write", "console"];
        let has_any = |words: &[&str]| words.iter().any(|word| has_word(text, word));
        match language.runtime() {
            Runtime::C | Runtime::Rust | Runtime::Jvm if shows_a_main(&tokens(text)) => {
                Self::LikeASolution
            }
            Runtime::C | Runtime::Rust | Runtime::Jvm => Self::LikeAPart,
            _ if !has_any(&PRINTING) => Self::LikeAPart,
            _ if has_any(&READING) => Self::LikeASolution,
            _ => Self::LikeEither,
        }
    }
}
