//! Pictures of the melt. A puzzle's [`Scenery`] colours the cells of any step from their melt
//! times, and `text` and `image` lay the steps out.

mod canvas;
mod cheese;
mod iceberg;
pub mod image;
mod ink;
mod swans;
pub mod text;

use meltgrid_grid::{Cells, Size};
use meltgrid_verify::Puzzle;

use self::ink::Ink;

/// How a puzzle looks.
pub trait Scenery: Puzzle {
    /// What the colours and characters mean.
    const LEGEND: &'static [(Ink, &'static str)];

    /// The cells after `step` steps, and a few words on them if there is something to say.
    fn paint(history: &History<Self>, step: u32) -> (Cells<Ink>, Option<String>);
}

/// All that is needed to draw any step, without running the steps before it.
pub struct History<'a, P: Puzzle> {
    pub grid: &'a P::Grid,
    /// The step that gives the answer.
    pub last: u32,
    times: Cells<u32>,
}

/// One step, drawn.
struct Frame {
    label: String,
    inks: Cells<Ink>,
}

impl<'a, P: Scenery> History<'a, P> {
    pub fn new(grid: &'a P::Grid) -> Self {
        Self { grid, last: P::steps(P::solve(grid)), times: P::melt_times(grid) }
    }

    /// A step, with each `block` of cells drawn as one.
    fn frame(&self, step: u32, block: Size) -> Frame {
        let (inks, remark) = P::paint(self, step);
        let label = format!(
            "{} {step}{}",
            P::STEP,
            remark.map_or(String::new(), |remark| format!(": {remark}"))
        );
        Frame { label, inks: if block.area() == 1 { inks } else { scaled_down(&inks, block) } }
    }
}

/// Swans, routes and the melting front are one cell wide, and would mostly fall between samples.
fn scaled_down(inks: &Cells<Ink>, block: Size) -> Cells<Ink> {
    let Size { rows, cols } = inks.size();
    Cells::from_fn(Size::new(rows.div_ceil(block.rows), cols.div_ceil(block.cols)), |(row, col)| {
        let (top, left) = (row * block.rows, col * block.cols);
        let block = Size::new(block.rows.min(rows - top), block.cols.min(cols - left));
        let at = |(down, right): (usize, usize)| inks[(top + down, left + right)];
        let (mut swan, mut route, mut melted) = (false, false, 0);
        block.positions().map(at).for_each(|ink| {
            swan |= ink == Ink::Swan;
            route |= ink == Ink::Route;
            melted += usize::from(ink == Ink::Melted);
        });
        let front = melted >= block.rows.min(block.cols);
        let marks = [(swan, Ink::Swan), (route, Ink::Route), (front, Ink::Melted)];
        marks
            .into_iter()
            .find(|&(present, _)| present)
            .map_or(at((block.rows / 2, block.cols / 2)), |(_, ink)| ink)
    })
}
