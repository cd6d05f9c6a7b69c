//! A grid's melt times, from which a puzzle's [`Paint`] colours the cells of any step.

use std::borrow::Cow;

use crate::{InWords, Locale};
use meltgrid_grid::{Cells, Position, Size};
use meltgrid_judge::{Message, message};
use meltgrid_verify::Puzzle;
use meltgrid_verify::solvers::Method;

use crate::picture::{EncodingError, Ink, image, text};

/// A puzzle that can be drawn, as every built-in one can.
pub trait Drawable: Paint {}

impl<P: Paint> Drawable for P {}

/// How a puzzle looks.
pub trait Paint: Puzzle {
    /// Each colour and character, with the key of the text that says what it means.
    const LEGEND: &'static [(Ink, &'static str)];

    /// The grid after `step` steps.
    fn paint<'a>(history: &'a History<Self>, step: u32) -> Scene<'a>;

    /// Runs a solver, which tells of each cell that it works on and of the step.
    fn watch(method: Method, grid: &Self::Grid, on_touch: impl FnMut(u32, Position));

    /// How often the oracle's scans and searches come to each cell in a step. The oracle stays
    /// plain, so this is worked out from the melt times, and `tests/work.rs` holds it to the truth.
    fn oracle_touches(history: &History<Self>, step: u32) -> Cells;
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
pub struct History<'a, P: Puzzle> {
    pub(crate) grid: Cow<'a, P::Grid>,
    pub(crate) last: u32,
    pub(crate) times: Cells<u32>,
}

/// One step, drawn.
pub struct Still {
    pub label: String,
    pub inks: Cells<Ink>,
}

impl<'a, P: Drawable> History<'a, P> {
    /// Melts the grid.
    pub fn new(grid: &'a P::Grid) -> Self {
        Self::of(Cow::Borrowed(grid))
    }

    /// Melts the grid, and keeps it.
    pub fn owning(grid: P::Grid) -> Self {
        Self::of(Cow::Owned(grid))
    }

    fn of(grid: Cow<'a, P::Grid>) -> Self {
        Self { last: P::steps(P::solve(&grid)), times: P::melt_times(&grid), grid }
    }

    /// The step that gives the answer.
    pub fn last_step(&self) -> u32 {
        self.last
    }

    /// One step, or else all but the middle ones side by side, in lines of up to `width`
    /// characters. Colours are ANSI escapes.
    pub fn text(&self, only: Option<u32>, width: usize, locale: Locale) -> String {
        text::draw(self, only, width.max(20), locale)
    }

    /// One step, or else a strip of up to 8, as a PNG file.
    pub fn png(&self, only: Option<u32>) -> Result<Vec<u8>, EncodingError> {
        image::png(self, only).map_err(|cause| EncodingError(cause.into()))
    }

    /// One step, or else an animation of up to 36, as a GIF file.
    pub fn gif(&self, only: Option<u32>) -> Result<Vec<u8>, EncodingError> {
        image::gif(self, only).map_err(|cause| EncodingError(cause.into()))
    }

    /// A step, with each `block` of cells drawn as one.
    pub(crate) fn still(&self, step: u32, block: Size, locale: Locale) -> Still {
        let Scene { ink, marks, remark } = P::paint(self, step);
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
        let name = message!("step", unit = P::STEP, number = u64::from(step)).text(locale);
        let label =
            remark.map_or(name.clone(), |remark| format!("{name}: {}", remark.text(locale)));
        Still { label, inks }
    }
}
