//! One puzzle's grid, with its history and the solvers' work made when first asked for.

use std::cell::OnceCell;

use meltgrid_grid::{Cells, Constraints, Grid, ReadError, Reader, Reading, Rule, Size, Warning};
use meltgrid_judge::message;
use meltgrid_report::Locale;
use meltgrid_report::picture::{Drawable, EncodingError, History, Work};
use meltgrid_verify::solvers::Method;

use super::shapes::{Effort, Picture, Solved, Summary, with_detail};

const LONGEST_PICTURE: usize = 750;
const LONGEST_WATCHED: usize = 200;
/// For a cell that is touched once in a step, twice, and more often.
const TOUCHED: [[u8; 3]; 3] = [[255, 196, 77], [242, 126, 33], [204, 61, 20]];

/// [`Explored`], whatever the puzzle.
pub trait Explore {
    fn summary(&self) -> Summary;
    fn solve(&self) -> Vec<Solved>;
    fn ask_oracle(&self, on_step: &mut dyn FnMut(u32)) -> Solved;
    fn picture(&self, step: u32, locale: Locale) -> Picture;
    fn efforts(&self, step: u32) -> Vec<Effort>;
    fn image(&self, is_animated: bool) -> Result<Vec<u8>, EncodingError>;
}

pub struct Explored<P: Drawable> {
    grid: P::Grid,
    warnings: Vec<Warning>,
    answer: P::Answer,
    milliseconds: f64,
    history: OnceCell<History<'static, P>>,
    works: OnceCell<[(&'static str, Work); 3]>,
}

impl<P: Drawable> Explored<P> {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let start = meltgrid_web::now();
        let Reading { grid, warnings, .. } = Reader::new().read(text.as_bytes())?;
        let (answer, milliseconds) = (P::solve(&grid), meltgrid_web::now() - start);
        Ok(Self {
            grid,
            warnings,
            answer,
            milliseconds,
            history: OnceCell::new(),
            works: OnceCell::new(),
        })
    }

    fn history(&self) -> &History<'static, P> {
        self.history.get_or_init(|| History::owning(self.grid.clone()))
    }

    fn timed(&self, name: &'static str, solve: impl FnOnce() -> Option<P::Answer>) -> Solved {
        let start = meltgrid_web::now();
        let (answer, milliseconds) = (solve(), meltgrid_web::now() - start);
        Solved {
            name,
            answer: answer.map(P::printed),
            agrees: answer == Some(self.answer),
            milliseconds,
        }
    }
}

impl<P: Drawable> Explore for Explored<P> {
    fn summary(&self) -> Summary {
        let skipped = self.warnings.iter().map(|warning| {
            with_detail(
                message!("page-left-out", line = warning.place.line.to_string()),
                &warning.message,
            )
        });
        let refusal = self.grid.check_judge().err().map(|why| {
            let Constraints { sides, solid_cells, .. } = P::Grid::JUDGE;
            let allowed = solid_cells.filter(|_| why.rule == Rule::Amount).unwrap_or(sides);
            let (least, most) = allowed.into_inner();
            message!("page-not-the-judges", rule = why.rule.name(), least = least, most = most)
                .into()
        });
        Summary {
            rows: self.grid.size().rows,
            cols: self.grid.size().cols,
            answer: P::printed(self.answer),
            last_step: P::steps(self.answer),
            milliseconds: self.milliseconds,
            warnings: skipped.chain(refusal).collect(),
        }
    }

    fn solve(&self) -> Vec<Solved> {
        let solvers = P::SOLVERS.iter();
        let solved = solvers.map(|it| self.timed(it.name(), || Some(it.solve(&self.grid))));
        solved.chain([self.timed("proof", || P::prove(&self.grid).ok())]).collect()
    }

    fn ask_oracle(&self, on_step: &mut dyn FnMut(u32)) -> Solved {
        self.timed("oracle", || Some(P::oracle(&self.grid, on_step)))
    }

    fn picture(&self, step: u32, locale: Locale) -> Picture {
        let frame = self.history().frame(step, LONGEST_PICTURE, locale);
        Picture { pixels: (&frame.colours).into(), label: frame.label, letters: frame.letters }
    }

    fn efforts(&self, step: u32) -> Vec<Effort> {
        let size @ Size { rows, cols } = self.grid.size();
        if rows.max(cols) > LONGEST_WATCHED {
            return Vec::new();
        }
        let (history, step) = (self.history(), step.min(P::steps(self.answer)));
        let works = self.works.get_or_init(|| {
            [
                ("oracle", Work::of_oracle(history)),
                ("frontier", Work::of_solver(history, Method::Frontier)),
                ("union-find", Work::of_solver(history, Method::UnionFind)),
            ]
        });
        let scene = history.frame(step, LONGEST_WATCHED, Locale::English).colours;
        let effort = |(name, work): &(&'static str, Work)| {
            let (touches, counts) = (work.touches(history, step), work.counts());
            let colours = Cells::from_fn(size, |cell| match usize::from(touches[cell]) {
                0 => greyed(scene[cell]),
                count => TOUCHED[count.min(TOUCHED.len()) - 1],
            });
            Effort {
                name,
                pixels: (&colours).into(),
                now: counts[step as usize],
                so_far: counts[..=step as usize].iter().sum(),
                total: counts.iter().sum(),
            }
        };
        works.iter().map(effort).collect()
    }

    fn image(&self, is_animated: bool) -> Result<Vec<u8>, EncodingError> {
        if is_animated { self.history().gif(None) } else { self.history().png(None) }
    }
}

/// A cool grey of about the same lightness, against which the touches stand out.
fn greyed(colour: [u8; 3]) -> [u8; 3] {
    let level = (colour.map(u16::from).iter().sum::<u16>() / 5) as u8;
    [level + 30, level + 38, level + 52]
}
