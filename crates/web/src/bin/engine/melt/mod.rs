//! A grid that the page explores, with its history and the solvers' work made when first asked for.

mod shapes;

use std::cell::OnceCell;

use meltgrid_grid::{Cells, ReadError, Rule, Size, Warning};
use meltgrid_judge::message;
use meltgrid_report::picture::{self, History, Work};
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::solvers::Method;
use meltgrid_verify::task::answers::by_the_fastest;
use meltgrid_verify::task::{Answer, Input, ORACLE, Reading, Solver, Strictness};
use meltgrid_web::text::Text;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::shapes::{Effort, Fault, Picture, Solved, Summary};
use crate::puzzle::Shown;

/// The solvers that the page has a row for, beside the oracle.
const TUNED: [&str; 3] = ["frontier", "union-find", "bitset"];

const LONGEST_PICTURE: usize = 750;
const LONGEST_WATCHED: usize = 200;
/// For a cell that is touched once in a step, twice, and more often.
const TOUCHED: [[u8; 3]; 3] = [[255, 196, 77], [242, 126, 33], [204, 61, 20]];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ onStep(step: number): void }")]
    pub type Listener;

    #[wasm_bindgen(method, js_name = onStep)]
    fn on_step(this: &Listener, step: u32);
}

#[wasm_bindgen]
pub struct Melt {
    puzzle: Shown,
    input: Input,
    warnings: Vec<Warning>,
    answer: Answer,
    milliseconds: f64,
    history: OnceCell<History>,
    works: OnceCell<[(&'static str, Work); 3]>,
}

#[wasm_bindgen]
impl Melt {
    /// Reads and solves a grid, or throws a `Fault`.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, text: &str) -> Result<Self, JsValue> {
        let puzzle = Shown::named(puzzle)?;
        let start = meltgrid_web::now();
        let Reading { input, warnings } =
            match puzzle.task.read(&mut text.as_bytes(), Strictness::Forgiving) {
                Ok(reading) => reading,
                Err(ReadError::Malformed(fault)) => {
                    return Err(Fault::from(&*fault).into_ts().map_err(JsError::from)?.into());
                }
                Err(other) => return Err(JsError::from(other).into()),
            };
        let answer = by_the_fastest(puzzle.task, &input).expect("a built-in puzzle has solvers");
        let milliseconds = meltgrid_web::now() - start;
        Ok(Self {
            puzzle,
            input,
            warnings,
            answer,
            milliseconds,
            history: OnceCell::new(),
            works: OnceCell::new(),
        })
    }

    pub fn summary(&self) -> Result<Ts<Summary>, JsError> {
        let mut warnings = Vec::new();
        for warning in &self.warnings {
            warnings.push(Text::new(|locale| warning.text(locale)));
        }
        if let Some(why) = self.puzzle.task.outside_limits(&self.input) {
            let judge = &self.puzzle.judge;
            let amounts = judge.solid_cells.as_ref().filter(|_| why.rule == Rule::Amount);
            let (least, most) = amounts.unwrap_or(&judge.sides).clone().into_inner();
            warnings.push(
                message!("page-not-the-judges", rule = why.rule.name(), least = least, most = most)
                    .into(),
            );
        }
        let summary = Summary {
            rows: self.input.size().rows,
            cols: self.input.size().cols,
            answer: self.answer.output.parse()?,
            last_step: self.answer.steps.unwrap_or(0),
            milliseconds: self.milliseconds,
            warnings,
        };
        Ok(summary.into_ts()?)
    }

    /// The tuned solvers, and then the proof.
    pub fn solve(&self) -> Result<Vec<Ts<Solved>>, JsError> {
        let task = self.puzzle.task;
        let mut solved = Vec::new();
        for solver in task.solvers().into_iter().filter(|solver| TUNED.contains(&solver.name)) {
            solved.push(self.timed(solver.name, || task.solve(solver, &self.input, &mut |_| ()))?);
        }
        solved.push(self.timed("proof", || task.prove(&self.input)?.ok())?);
        Ok(solved)
    }

    #[wasm_bindgen(js_name = askOracle)]
    pub fn ask_oracle(&self, listener: &Listener) -> Result<Ts<Solved>, JsError> {
        let on_step = &mut |step| listener.on_step(step);
        self.timed(ORACLE, || self.puzzle.task.solve(Solver::named(ORACLE), &self.input, on_step))
    }

    pub fn picture(&self, step: u32, locale: &str) -> Result<Ts<Picture>, JsError> {
        let frame =
            self.history().frame(step, LONGEST_PICTURE, Locale::of_tag(locale).unwrap_or_default());
        Ok(Picture { pixels: (&frame.colours).into(), label: frame.label, letters: frame.letters }
            .into_ts()?)
    }

    /// The work of the oracle, the frontier and union-find; none if the grid is too large to watch.
    pub fn efforts(&self, step: u32) -> Result<Vec<Ts<Effort>>, JsError> {
        let size @ Size { rows, cols } = self.input.size();
        if rows.max(cols) > LONGEST_WATCHED {
            return Ok(Vec::new());
        }
        let history = self.history();
        let step = step.min(history.last);
        let works = self.works.get_or_init(|| {
            [
                ("oracle", Work::of_oracle(history)),
                ("frontier", Work::of_solver(history, Method::Frontier)),
                ("union-find", Work::of_solver(history, Method::UnionFind)),
            ]
        });
        let scene = history.frame(step, LONGEST_WATCHED, Locale::English).colours;
        let effort = |(name, work): &(&'static str, Work)| {
            let touches = work.touches(history, step);
            let counts = work.counts();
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
        works.iter().map(|work| Ok(effort(work).into_ts()?)).collect()
    }

    pub fn image(&self, is_animated: bool) -> Result<Vec<u8>, JsError> {
        Ok(if is_animated {
            picture::gif(self.history(), None)?
        } else {
            picture::png(self.history(), None)?
        })
    }
}

impl Melt {
    fn history(&self) -> &History {
        self.history.get_or_init(|| {
            picture::history(&self.input).expect("the page shows only puzzles that melt")
        })
    }

    fn timed(
        &self,
        name: &'static str,
        solve: impl FnOnce() -> Option<Answer>,
    ) -> Result<Ts<Solved>, JsError> {
        let start = meltgrid_web::now();
        let answer = solve();
        let milliseconds = meltgrid_web::now() - start;
        let agrees = answer.as_ref() == Some(&self.answer);
        let answer = answer.and_then(|answer| answer.output.parse().ok());
        Ok(Solved { name, answer, agrees, milliseconds }.into_ts()?)
    }
}

/// A cool grey of about the same lightness, against which the touches stand out.
fn greyed(colour: [u8; 3]) -> [u8; 3] {
    let level = (colour.map(u16::from).iter().sum::<u16>() / 5) as u8;
    [level + 30, level + 38, level + 52]
}
