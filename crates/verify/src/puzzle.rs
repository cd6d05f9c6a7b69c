//! A built-in puzzle with its own types, which is the front door for Rust users.

use std::fmt::{Debug, Display};

use meltgrid_grid::{Cells, Size};
use meltgrid_proof::Refusal;
use meltgrid_solvers::Solver;

use crate::sketch::Sketched;
use crate::task::Task;
use crate::task::answers::caught;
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
pub trait Puzzle: Internal + Copy + Debug + Send + Sync + 'static {
    /// The input.
    type Grid: Sketched;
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
    /// The kinds of input that can be generated.
    const FAMILIES: &'static [Family<Self::Grid>];
    /// The mistakes of logic that people make.
    const MISTAKES: &'static [Mistake<Self::Grid>];

    /// The puzzle as the commands, the judge and the page see it.
    #[doc(hidden)]
    fn task() -> &'static dyn Task;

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
    fn family(name: &str) -> Option<&'static Family<Self::Grid>> {
        Self::FAMILIES.iter().find(|family| family.name == name)
    }
}

/// The part of [`Puzzle`] that other crates cannot name.
pub trait Internal {
    const KOREAN_TITLE: &'static str;
    /// Tiny inputs, each with its name and its sketch.
    const EDGE_CASES: &'static [(&'static str, &'static str)];
    /// The longest, thinnest sizes at which the families still suit the judge.
    const THIN_SIZES: &'static [Size];
    /// Large grids that the judge allows, on which a naive solver is still quick. `check` tries them on
    /// any machine, so they include the largest size, and answers over 255 where there are such.
    const LARGE_BUT_BRIEF: &'static [(&'static str, Size)];
    /// The families that are slowest for some solver.
    const WORST: &'static [&'static str];
}

/// The plain rows that the oracle takes.
pub fn rows_of(cells: &Cells) -> Vec<Vec<u8>> {
    cells.rows().map(<[u8]>::to_vec).collect()
}
