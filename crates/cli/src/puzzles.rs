//! The one place where a puzzle's name becomes its type.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, ValueEnum};

/// A built-in puzzle, or the path of a puzzle file.
#[derive(Clone)]
pub enum AnyPuzzle {
    BuiltIn(PuzzleName),
    File(PathBuf),
}

/// Parses an [`AnyPuzzle`].
#[derive(Clone)]
pub struct NameOrFile;

/// Parses a [`PuzzleName`], and tells someone who gave a file why that will not do.
#[derive(Clone)]
pub struct NameOnly;

fn is_puzzle_file(value: &OsStr) -> bool {
    Path::new(value).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

impl TypedValueParser for NameOrFile {
    type Value = AnyPuzzle;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<AnyPuzzle, clap::Error> {
        if is_puzzle_file(value) {
            return Ok(AnyPuzzle::File(value.into()));
        }
        NameOnly.parse_ref(command, argument, value).map(AnyPuzzle::BuiltIn).map_err(|mut error| {
            let tip = "for any other puzzle, give a .toml file from `meltgrid init`";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            error
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        NameOnly.possible_values()
    }
}

impl TypedValueParser for NameOnly {
    type Value = PuzzleName;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PuzzleName, clap::Error> {
        if is_puzzle_file(value) {
            let message = format!(
                "`{}` needs a built-in puzzle: swans, iceberg or cheese. A puzzle file does not hold the rules.",
                command.get_name()
            );
            return Err(command.clone().error(ErrorKind::InvalidValue, message));
        }
        EnumValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PuzzleName::value_variants().iter().filter_map(ValueEnum::to_possible_value)))
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PuzzleName {
    /// Swan Lake, also `3197`
    #[value(alias = "3197")]
    Swans,
    /// Iceberg, also `2573`
    #[value(alias = "2573")]
    Iceberg,
    /// Cheese, also `2638`
    #[value(alias = "2638")]
    Cheese,
}

/// Evaluates an expression in which `$P` is the named puzzle's type.
macro_rules! with_puzzle {
    ($name:expr, $P:ident => $body:expr) => {
        match $name {
            $crate::puzzles::PuzzleName::Swans => {
                type $P = meltgrid_verify::Swans;
                $body
            }
            $crate::puzzles::PuzzleName::Iceberg => {
                type $P = meltgrid_verify::Icebergs;
                $body
            }
            $crate::puzzles::PuzzleName::Cheese => {
                type $P = meltgrid_verify::Cheeses;
                $body
            }
        }
    };
}
pub(crate) use with_puzzle;
