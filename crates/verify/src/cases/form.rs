//! The inputs of any puzzle, as the code that edits them sees them.

use std::ops::RangeInclusive;

use meltgrid_grid::Size;

use crate::cases::Input;
use crate::cases::draft::Draft;

/// Values that play the same part in a puzzle, such as walls, or all heights above the sea.
#[derive(Clone, Debug)]
pub struct CellKind {
    /// How such cells are written in an input, such as `X` or `1–10`.
    pub spelling: String,
    pub values: RangeInclusive<u64>,
    /// Whether a grid may have only a few, so that enlarging it must not copy them.
    pub is_scarce: bool,
}

/// What the shrinker and the search have to know about one kind of input.
pub trait Form: Send + Sync {
    /// Of several cases, edits start on the largest.
    fn draft(&self, input: &Input) -> Draft;

    /// Mends what an edit is likely to break.
    fn mend(&self, draft: Draft) -> Draft;

    /// The input, if the draft makes a valid one.
    fn build(&self, draft: &Draft) -> Option<Input>;

    /// Whether such cells may move but not vanish.
    fn is_marker(&self, value: u64) -> bool;

    /// Every value that a cell can have is of one of these kinds. They rise from 0 without a gap.
    fn kinds(&self) -> Vec<CellKind>;

    /// The value of the border's cells, if there is a border.
    fn border(&self) -> Option<u64>;

    /// The width of the border.
    fn margin(&self) -> usize {
        usize::from(self.border().is_some())
    }

    /// The size closest to the given one that a draft can have.
    fn nearest_size(&self, size: Size) -> Size;

    /// The highest value of each of a draft's numbers.
    fn highest_numbers(&self) -> Vec<u64> {
        Vec::new()
    }

    /// The numbers of layers into which a draft of that size can be cut.
    fn layer_counts(&self, _size: Size) -> Vec<usize> {
        vec![1]
    }

    fn most_layers(&self) -> usize {
        1
    }

    /// How many cases an input may have.
    fn most_cases(&self) -> usize {
        1
    }

    /// Whether every input is a single flat grid, so that its sides and its neighbours mean what they say.
    fn is_one_grid(&self) -> bool {
        self.most_layers() == 1 && self.most_cases() == 1
    }

    /// Tiny inputs to try when edits get stuck, which can happen a few cells short of one.
    fn tiny(&self) -> Vec<Draft> {
        Vec::new()
    }

    /// Whether rows and columns must go together.
    fn is_square(&self) -> bool {
        false
    }
}
