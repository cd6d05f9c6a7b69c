//! The one place where a puzzle's name becomes its type.

use clap::ValueEnum;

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
