//! A known mistake of any puzzle, with a model of a program that makes it.

use std::sync::Arc;

use crate::cases::Input;

/// What a program does with an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Behaviour {
    /// It prints this number.
    Prints(u32),
    /// It never ends.
    Hangs,
}

#[derive(Clone)]
pub struct KnownMistake {
    pub name: &'static str,
    /// A tiny input on which it shows.
    pub witness: Input,
    pub flaws: Flaws,
    pub model: Model,
}

/// A simulation of a program with the given flaws.
pub type Model = Arc<dyn Fn(&Input, Flaws) -> Behaviour>;

/// A set of the flaws that one puzzle's simulation can have, so that two mistakes can be made at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaws(u32);

impl Flaws {
    /// For a mistake that is another algorithm altogether, and combines with none.
    pub const NONE: Self = Self(0);

    pub const fn only(flaw: u8) -> Self {
        Self(1 << flaw)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, flaw: u8) -> bool {
        self.0 >> flaw & 1 == 1
    }
}
