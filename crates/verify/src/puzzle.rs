//! Everything that the generic machinery needs to know about one puzzle.

use std::fmt::{Debug, Display};

use crate::cases::shrink::Shrinks;
use meltgrid_grid::{Cells, Grid, Size};
use meltgrid_proof::Refusal;
use meltgrid_solvers::Solver;

use crate::agreement::caught;
use crate::{Family, Mistake};

/// A puzzle: its input, its answer, its oracle and its tables. Only this crate implements it.
///
/// ```
/// use meltgrid_verify::{Puzzle, Swans};
///
/// let lake = Swans::SAMPLES[0].parse()?;
/// assert_eq!(Swans::oracle(&lake, &mut |_day| ()), 3);
/// assert_eq!(Swans::solve(&lake), 3);
/// assert_eq!(Swans::prove(&lake), Ok(3));
/// # Ok::<(), meltgrid_verify::grid::ReadError>(())
/// ```
pub trait Puzzle:
    Internal + Shrinks<<Self as Puzzle>::Grid> + Copy + Debug + Send + Sync + 'static
{
    /// The input.
    type Grid: Grid;
    /// The answer, which may say more than the number that the judge sees.
    type Answer: Copy + Eq + Debug + Display + Send + Sync;

    /// The name on the command line.
    const NAME: &'static str;
    /// The name in prose.
    const TITLE: &'static str;
    /// The number on Baekjoon Online Judge.
    const NUMBER: u32;
    /// What one step is called.
    const STEP: &'static str;
    /// The inputs from the statement.
    const SAMPLES: &'static [&'static str];
    /// The fast solvers, the fastest last.
    const SOLVERS: &'static [Solver<Self::Grid, Self::Answer>];
    /// The kinds of input that can be generated. New ones are added at the end.
    const FAMILIES: &'static [Family<Self>];
    /// The mistakes of logic that people make.
    const MISTAKES: &'static [Mistake<Self>];

    /// The naive answer. It can take minutes, so `on_step` hears of each step.
    fn oracle(grid: &Self::Grid, on_step: &mut dyn FnMut(u32)) -> Self::Answer;

    /// The step in which each cell melts; 0 for cells that were never solid.
    fn melt_times(grid: &Self::Grid) -> Cells<u32>;

    /// The answer, read from the [melt times](Self::melt_times) and checked with them by
    /// [`proof`](crate::proof), in linear time. It asks none of the [`SOLVERS`](Self::SOLVERS).
    /// A refusal is a fault in this library.
    fn prove(grid: &Self::Grid) -> Result<Self::Answer, Refusal>;

    /// The answer to judge others by: a proven one, or failing that the oracle's.
    fn expected(grid: &Self::Grid) -> Self::Answer {
        match caught(|| Self::prove(grid)) {
            Ok(Ok(answer)) => answer,
            _ => Self::oracle(grid, &mut |_| ()),
        }
    }

    /// The number that the judge expects.
    fn printed(answer: Self::Answer) -> u32;

    /// How many steps pass before the answer is known.
    fn steps(answer: Self::Answer) -> u32 {
        Self::printed(answer)
    }

    /// A warning, if the answer shows that there was nothing to solve.
    fn remark(_answer: Self::Answer) -> Option<&'static str> {
        None
    }

    /// Conditions on an input that only this puzzle has, each as the key of its text and whether it holds.
    #[doc(hidden)]
    fn conditions(_grid: &Self::Grid) -> Vec<(&'static str, bool)> {
        Vec::new()
    }

    /// The answer of the fastest solver.
    fn solve(grid: &Self::Grid) -> Self::Answer {
        Self::SOLVERS[Self::SOLVERS.len() - 1].solve(grid)
    }

    /// The family of that name.
    fn family(name: &str) -> Option<&'static Family<Self>> {
        Self::FAMILIES.iter().find(|family| family.name == name)
    }
}

/// The part of [`Puzzle`] that other crates cannot name.
pub trait Internal {
    /// The width of the border that must stay empty.
    const MARGIN: usize;
    /// The value of cells that may move but not vanish.
    const MARKER: Option<u8> = None;
    /// The kinds of cell: how each is written, and its lowest and highest value.
    const KINDS: &'static [(&'static str, u8, u8)];
    /// How many families the first release had. Stored seeds count through just those, so this
    /// never changes.
    const FIRST_FAMILIES: usize;
    /// Named tiny inputs, in the form that [`sketch`] reads.
    const EDGE_CASES: &'static [(&'static str, &'static str)];
    /// The longest, thinnest sizes at which the families still suit the judge.
    const THIN_SIZES: &'static [Size];

    /// Large grids that the judge allows, on which a naive solver is still quick.
    const LARGE_BUT_BRIEF: &'static [(&'static str, Size)];
    /// The families that are slowest for some solver.
    const WORST: &'static [&'static str];

    /// The cells of one row of a sketch.
    fn sketch_row(text: &str) -> Vec<u8> {
        text.split(' ').map(|number| number.parse().expect("a sketch holds numbers")).collect()
    }
}

/// The grid of a built-in sketch: rows between slashes, with the border left out.
pub fn sketch<P: Puzzle>(text: &str) -> P::Grid {
    let rows: Vec<Vec<u8>> = text.split('/').map(P::sketch_row).collect();
    let inner = Cells::from_fn(Size::new(rows.len(), rows[0].len()), |(row, col)| rows[row][col]);
    // The judge may want a larger grid, which gets more border below and to the right.
    let side = |inner: usize| (inner + 2 * P::MARGIN).max(*P::Grid::JUDGE.sides.start());
    let size = Size::new(side(inner.size().rows), side(inner.size().cols));
    P::Grid::from_cells(&crate::shapes::placed(&inner, size, P::MARGIN))
        .expect("built-in sketches are valid")
}

/// The plain rows that the oracle takes.
pub fn rows_of(cells: &Cells) -> Vec<Vec<u8>> {
    cells.rows().map(<[u8]>::to_vec).collect()
}
