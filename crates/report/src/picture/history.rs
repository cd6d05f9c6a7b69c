//! A grid's melt times, from which a puzzle's [`Paint`] colours the cells of any step.

use meltgrid_grid::{Cells, Grid, Position, Size};
use meltgrid_judge::{Message, message};
use meltgrid_verify::Puzzle;
use meltgrid_verify::solvers::Method;
use meltgrid_verify::task::Input;

use super::ink::Ink;
use crate::{InWords, Locale};

/// How a puzzle looks.
pub trait Paint: Sync {
    /// Each colour and character, with the key of the text that says what it means.
    fn legend(&self) -> &'static [(Ink, &'static str)];

    /// The grid after `step` steps.
    fn paint<'a>(&self, history: &'a History, step: u32) -> Scene<'a>;

    /// Runs a solver, which tells of each cell that it works on and of the step.
    fn watch(&self, method: Method, input: &Input, on_touch: &mut dyn FnMut(u32, Position));

    /// How often the oracle's scans and searches come to each cell in a step. The oracle stays
    /// plain, so this is worked out from the melt times, and `tests/work.rs` holds it to the truth.
    fn oracle_touches(&self, history: &History, step: u32) -> Cells;
}

/// One step, of which a small picture looks at only a few cells.
pub struct Scene<'a> {
    /// The ink of a cell that did not melt in this very step.
    pub ink: Box<dyn Fn(Position) -> Ink + 'a>,
    /// What lies on top, the topmost last.
    pub marks: Vec<(Position, Ink)>,
    pub remark: Option<Message>,
}

/// All that is needed to draw any step, without running the steps before it.
pub struct History {
    pub(super) input: Input,
    pub(super) paint: &'static dyn Paint,
    /// What one step is called.
    pub(super) unit: &'static str,
    /// The step that gives the answer.
    pub last: u32,
    pub(super) times: Cells<u32>,
    /// Whether some cell of the input takes two digits.
    pub(super) has_tens: bool,
}

/// One step, drawn.
pub struct Still {
    pub label: String,
    pub inks: Cells<Ink>,
}

impl History {
    /// Melts the input, if it is a grid of that puzzle.
    pub(super) fn of<P: Puzzle + Paint>(puzzle: &'static P, input: &Input) -> Option<Self> {
        let grid: &P::Grid = input.downcast()?;
        Some(Self {
            input: input.clone(),
            paint: puzzle,
            unit: P::STEP,
            last: P::steps(P::solve(grid)),
            has_tens: grid.to_cells().values().iter().any(|&value| value >= 10),
            times: P::melt_times(grid),
        })
    }

    /// A step, with each `block` of cells drawn as one.
    pub(super) fn still(&self, step: u32, block: Size, locale: Locale) -> Still {
        let Scene { ink, marks, remark } = self.paint.paint(self, step);
        let Size { rows, cols } = self.times.size();
        let size = Size::new(rows.div_ceil(block.rows), cols.div_ceil(block.cols));
        // The melting front and the marks are one cell wide, and would mostly fall between samples.
        let mut inks = Cells::from_fn(size, |(row, col)| {
            let (top, left) = (row * block.rows, col * block.cols);
            let block = Size::new(block.rows.min(rows - top), block.cols.min(cols - left));
            let middle = (top + block.rows / 2, left + block.cols / 2);
            let melted_in = |row: usize| {
                let times = &self.times.values()[row * cols + left..][..block.cols];
                times.iter().filter(|&&time| time == step).count()
            };
            let is_front = || {
                (top..top + block.rows).map(melted_in).sum::<usize>() >= block.rows.min(block.cols)
            };
            if step > 0 && (self.times[middle] == step || is_front()) {
                Ink::Melted
            } else {
                ink(middle)
            }
        });
        for ((row, col), ink) in marks {
            inks[(row / block.rows, col / block.cols)] = ink;
        }
        let name = message!("step", unit = self.unit, number = u64::from(step)).text(locale);
        let label =
            remark.map_or(name.clone(), |remark| format!("{name}: {}", remark.text(locale)));
        Still { label, inks }
    }
}
