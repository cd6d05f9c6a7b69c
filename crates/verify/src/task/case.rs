//! An input that is cheap to hold, and says where it came from.

use std::fmt;

use meltgrid_grid::Size;

use super::facts::FamilyFacts;
use crate::cases::Input;
use crate::cases::dice::Dice;
use crate::cases::vary::Resizing;

/// A family, a size and a seed. They give the same input on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub family: FamilyFacts,
    pub size: Size,
    pub seed: u64,
}

impl Recipe {
    /// A recipe whose own seed follows from the given one, and picks that variant of the family.
    pub fn of_variant(family: FamilyFacts, size: Size, seed: u64, variant: u64) -> Self {
        let drawn = Dice::new(seed, variant).seed();
        let seed = drawn - drawn % FamilyFacts::VARIANTS + variant;
        Self { family, size, seed }
    }
}

/// Where a case came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// Its family, or the name that it was given.
    pub name: String,
    pub size: Size,
    /// What draws it, if anything does.
    pub recipe: Option<Recipe>,
    /// For a case that a search made from another, how it is made at other sizes.
    pub resizing: Option<Resizing>,
}

impl Origin {
    pub fn named(name: impl Into<String>, size: Size) -> Self {
        Self { name: name.into(), size, recipe: None, resizing: None }
    }

    /// The origin of a case that a search made from this one.
    pub fn varied(&self, size: Size, resizing: Resizing) -> Self {
        Self { resizing: Some(resizing), ..Self::named(&self.name, size) }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.name, self.size)?;
        match self.recipe {
            Some(recipe) => write!(f, ", seed {}", recipe.seed),
            None => Ok(()),
        }
    }
}

/// An answer that came with an input, as in a `.out` file.
#[derive(Clone, Debug)]
pub struct Recorded {
    /// Where it is recorded.
    pub name: String,
    pub text: String,
}

impl Recorded {
    /// Whether it has just the words of that output.
    pub fn is(&self, output: &str) -> bool {
        self.text.split_ascii_whitespace().eq(output.split_ascii_whitespace())
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    /// `None` for a case that has yet to be drawn from the origin's recipe.
    pub(crate) input: Option<Input>,
    /// Whether it came from a user or a statement.
    pub is_given: bool,
    /// A reference is held to this answer, which also serves where the reference is too slow.
    pub recorded: Option<Recorded>,
}

impl Case {
    pub fn given(name: impl Into<String>, input: Input) -> Self {
        let origin = Origin::named(name, input.size());
        Self { is_given: true, ..Self::made(origin, input) }
    }

    pub fn made(origin: Origin, input: Input) -> Self {
        Self { origin, input: Some(input), is_given: false, recorded: None }
    }

    pub fn drawn(recipe: Recipe) -> Self {
        let origin =
            Origin { recipe: Some(recipe), ..Origin::named(recipe.family.name, recipe.size) };
        Self { origin, input: None, is_given: false, recorded: None }
    }
}
