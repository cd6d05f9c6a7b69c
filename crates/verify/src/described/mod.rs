//! Any puzzle whose input is grids and numbers, from a description in TOML.
//!
//! A description draws valid inputs and shrinks them. Here it checks a solver that looks for the
//! highest cell in the first row only, against a reference:
//!
//! ```
//! use meltgrid_verify::Check;
//! use meltgrid_verify::described::{Board, Description};
//!
//! let puzzle: Description = r#"
//!     header = "rows cols"
//!     rows = [1, 100]
//!     cols = [1, 100]
//!     separator = " "
//!     cells = [{ range = [0, 9] }]
//! "#.parse()?;
//! let reference = |board: &Board| board.rows::<u8>().into_iter().flatten().max();
//! let solver = |board: &Board| board.rows::<u8>()[0].iter().copied().max();
//!
//! let difference = Check::new().compare(&puzzle, reference, solver).unwrap_err();
//! assert_eq!(difference.board.to_string(), "2 1\n0\n1\n");
//! # Ok::<(), meltgrid_verify::described::DescriptionError>(())
//! ```

mod alphabet;
mod board;
mod bound;
mod file;
mod form;
mod frame;
mod guess;
mod layout;
mod list;
mod mend;
mod paint;
mod placed;
mod read;
mod recipe;
mod rules;
mod shape;
mod sizes;

use std::sync::Arc;
use std::time::Duration;

use crate::cases::Shrinker;
use meltgrid_grid::Size;

pub use self::board::Board;
pub use self::file::DescriptionError;
pub use self::guess::{Guess, GuessError};
pub use self::recipe::Recipe;
use self::rules::Rules;
pub use self::shape::Shape;
pub use crate::check::compare::Difference;

/// What a puzzle's inputs may be. It parses from the text of a puzzle file.
///
/// This library runs no programs, so it only passes on the names of the file's helpers and
/// samples. [`with_rule`](Self::with_rule) stands in for a validator.
#[derive(Clone)]
pub struct Description {
    rules: Arc<Rules>,
    further_rule: Option<FurtherRule>,
    reference: Option<String>,
    validator: Option<String>,
    checker: Option<String>,
    generators: Vec<String>,
    tolerance: Option<f64>,
    samples: Vec<String>,
    time_limit: Duration,
    memory_limit_mb: u64,
}

type FurtherRule = Arc<dyn Fn(&Board) -> bool + Send + Sync>;

impl Description {
    /// Leaves out the boards that break a further rule, in strategies, comparisons and shrinking.
    pub fn with_rule(self, allows: impl Fn(&Board) -> bool + Send + Sync + 'static) -> Self {
        let earlier = self.further_rule.clone();
        let both =
            move |board: &Board| earlier.as_ref().is_none_or(|rule| rule(board)) && allows(board);
        Self { further_rule: Some(Arc::new(both)), ..self }
    }

    /// The path of a trusted program, as the file gives it.
    pub fn reference(&self) -> Option<&str> {
        self.reference.as_deref()
    }

    /// The path of a program that checks further rules, as the file gives it.
    pub fn validator(&self) -> Option<&str> {
        self.validator.as_deref()
    }

    /// The path of a program that says whether an output is right, as the file gives it.
    pub fn checker(&self) -> Option<&str> {
        self.checker.as_deref()
    }

    /// The paths of programs that print inputs, as the file gives them.
    pub fn generators(&self) -> &[String] {
        &self.generators
    }

    /// How far a number in an output may be from the answer's, absolutely or relatively.
    pub fn tolerance(&self) -> Option<f64> {
        self.tolerance
    }

    /// The paths of the samples, as the file gives them.
    pub fn samples(&self) -> &[String] {
        &self.samples
    }

    /// The processor time that a native program gets.
    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// The memory that a native program gets, in megabytes.
    pub fn memory_limit_mb(&self) -> u64 {
        self.memory_limit_mb
    }

    /// The size with the fewest cells that a board can have.
    pub fn smallest_size(&self) -> Size {
        self.rules.sizes.smallest()
    }

    /// The size with the most cells that a board can have.
    pub fn largest_size(&self) -> Size {
        self.rules.sizes.largest()
    }

    /// The size closest to the given one that a board can have.
    pub fn nearest_size(&self, size: Size) -> Size {
        self.rules.sizes.nearest(size)
    }

    /// Starts to shrink a board, in its cases, its layers, its sides, its cells and its other numbers.
    pub fn shrinker(&self, board: Board) -> Shrinker<Board> {
        Shrinker::new(Arc::new(self.clone()), board)
    }

    #[doc(hidden)]
    pub const NO_VALIDATOR: &str =
        "a library runs no validator; give its rule to `Description::with_rule`";

    /// Boards that break the validator's rules would blame a right solver.
    #[doc(hidden)]
    pub fn lacks_its_validator(&self) -> bool {
        self.validator.is_some() && self.further_rule.is_none()
    }

    /// Whether a board obeys the file and any further rule.
    #[doc(hidden)]
    pub fn allows(&self, board: &Board) -> bool {
        let Rules { layout, sizes, .. } = &*board.rules;
        let obeys = |case: &board::Case| {
            let size = case.levels.size();
            sizes.nearest(size) == size
                && sizes.layer_counts(size.rows).contains(&case.layers)
                && !layout.looks_like_the_end(case)
                && board.rules.check(case).is_ok()
        };
        layout.case_counts().contains(&board.cases.len())
            && board.cases.iter().all(obeys)
            && self.further_rule.as_ref().is_none_or(|allows| allows(board))
    }
}

impl std::fmt::Debug for Description {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Description")
            .field("largest_size", &self.largest_size())
            .finish_non_exhaustive()
    }
}
