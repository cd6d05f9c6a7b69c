//! Does the program's time explode, so that a small grid is already too much?
//!
//! Windows are cut out of the failing grid, each inside the last. On the way down, the search follows
//! windows on which the program does not finish in a moment. Below the smallest of those it times a few
//! more, and above it the window grows again until the program fails with room to spare.
//!
//! A loop that never ends looks different: the first window that finishes does so at once.

use std::time::Duration;

use crate::message;
use meltgrid_grid::{Position, Size};
use meltgrid_verify::cases::draft::Draft;
use meltgrid_verify::cases::vary::Resizing;
use meltgrid_verify::task::Input;

use super::timing::{MARGIN, Timing, power_between, reference_power};
use crate::error::Judged;
use crate::session::Session;
use crate::trial::TINY_AREA;
use crate::{Ending, Finding, Kind, Progress, Role, Trial, Verdict, is_small};

/// A program does not finish "in a moment" if it needs this long besides its start.
const MOMENT: Duration = Duration::from_millis(150);
/// Shorter times are mostly noise.
const SHORTEST: Duration = Duration::from_millis(2);
/// Time that grows by this power of the cells, at every step, is an explosion. A quadratic has 2.
const EXPLOSIVE: f64 = 2.6;
/// A smaller grid leaves no room for windows, and a larger one that is only just slow shows no explosion.
const AREAS: std::ops::RangeInclusive<usize> = 26..=6400;

/// A right program that is slow on large grids needs no moment for this many cells, even in Python.
const FEW_CELLS: usize = 256;

#[derive(Clone, Copy)]
struct Window {
    corner: Position,
    size: Size,
}

impl Window {
    /// The windows of a smaller size in its corners and its middle.
    fn parts(self, size: Size) -> Vec<Self> {
        let (down, across) = (self.size.rows - size.rows, self.size.cols - size.cols);
        let mut shifts = Vec::new();
        for shift in [(0, 0), (down, across), (down / 2, across / 2), (0, across), (down, 0)] {
            if !shifts.contains(&shift) {
                shifts.push(shift);
            }
        }
        let part = |(row, col): Position| Self {
            corner: (self.corner.0 + row, self.corner.1 + col),
            size,
        };
        shifts.into_iter().map(part).collect()
    }

    /// The window with more lines, below and to the right as far as there is room in the whole.
    fn grown(self, lines: usize, whole: Size) -> Self {
        let size = Size::new(
            whole.rows.min(self.size.rows + lines),
            whole.cols.min(self.size.cols + lines),
        );
        let corner =
            (self.corner.0.min(whole.rows - size.rows), self.corner.1.min(whole.cols - size.cols));
        Self { corner, size }
    }
}

struct Experiment<'a> {
    session: &'a Session<'a>,
    whole: Draft,
    start_up: Duration,
    deadline: Duration,
}

pub enum BlowUp {
    /// A small input on which the program fails by time or memory, and the finding if the timings show
    /// an explosion and the reference does not slow down alike.
    Explodes(Trial, Option<Finding>),
    /// The runs show no explosion, but the program does not finish this small part in a moment.
    SlowPart(Trial),
}

pub async fn blow_up(session: &Session<'_>, failure: &Trial) -> Judged<Option<BlowUp>> {
    if !is_costly(failure) || failure.size.area() < *AREAS.start() {
        return Ok(None);
    }
    let experiment = Experiment {
        session,
        whole: session.editor.form().draft(&failure.input),
        start_up: session.pace.quickest(),
        deadline: session.within(session.settings.examining_time),
    };
    let edge = experiment.descend().await?;
    if let Some((trial, finding)) = explosion(&experiment, edge, failure).await? {
        return Ok(Some(BlowUp::Explodes(trial, finding)));
    }
    let part = experiment.input(edge).await?;
    let is_a_start =
        |part: &Input| is_small(part.size()) && part.size().area() < failure.size.area();
    let Some(part) = part.filter(is_a_start) else { return Ok(None) };
    let trial = session.run_briefly(part).await?;
    Ok((trial.verdict() == failure.verdict()).then_some(BlowUp::SlowPart(trial)))
}

/// `edge` is the smallest window that takes more than a moment.
async fn explosion(
    experiment: &Experiment<'_>,
    edge: Window,
    failure: &Trial,
) -> Judged<Option<(Trial, Option<Finding>)>> {
    let session = experiment.session;
    if !AREAS.contains(&edge.size.area()) {
        return Ok(None);
    }
    let mut timed = experiment.time_below(edge).await?;
    timed.reverse();
    let is_steep = |pair: &[(Input, Timing)]| power_between(pair[0].1, pair[1].1) >= EXPLOSIVE;
    let are_all_steep = timed.windows(2).all(is_steep);
    // A moment on so few cells is already thousands of times the usual work. So it leads to a small failure,
    // even if a busy machine or a garbage collector has spoilt the timings.
    let is_far_smaller = edge.size.area() <= FEW_CELLS && !is_small(failure.size);
    if timed.is_empty() || !(are_all_steep || is_far_smaller) {
        return Ok(None);
    }
    let outgrown = experiment.ascend(edge, &mut timed).await?;
    let trial = outgrown.clone().unwrap_or_else(|| failure.clone());
    let (smallest, first) = &timed[0];
    let (_, last) = &timed[timed.len() - 1];
    // Stopped at the limit, the failing run gives the least that the growth can be.
    let stopped = (trial.size, trial.outcome.time.saturating_sub(experiment.start_up));
    let steepest = if timed.len() > 2 { *last } else { stopped };
    let is_shown = are_all_steep
        && timed.len() >= 2
        && power_between(*first, steepest) >= EXPLOSIVE
        && steepest.1 >= 8 * first.1;
    if !is_shown {
        // With one timing, the program may as well hang from some size on.
        let is_gradual = timed.len() >= 2 && is_far_smaller;
        return Ok(outgrown.filter(|_| is_gradual).map(|trial| (trial, None)));
    }

    // Some puzzles can only be solved by trying everything, and then a slow program is not wrong to.
    let is_avoidable = reference_power(session, smallest, &trial.input).await? < 2.0;
    session.is_slowness_unexplained.set(!is_avoidable);
    let times = timed.iter().map(|(_, (size, time))| format!("{size}: {} ms", time.as_millis()));
    let text = message!(
        "blow-up",
        times = Vec::from_iter(times).join(", "),
        size = trial.size.to_string()
    );
    Ok(Some((trial, is_avoidable.then(|| Finding::new(Kind::SlowAlgorithm, text)))))
}

/// Whether the run used up its time or its memory.
pub(super) fn is_costly(trial: &Trial) -> bool {
    matches!(trial.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
}

impl Experiment<'_> {
    /// The smallest window that was found to take more than a moment.
    async fn descend(&self) -> Judged<Window> {
        let mut edge = Window { corner: (0, 0), size: self.whole.cells.size() };
        for share in [0.5, 0.75, 0.9] {
            while let Some(part) = self.slow_part(edge, share).await? {
                edge = part;
                self.session.host.progress(Progress::Shrinking(edge.size));
            }
            if share > 0.5 && edge.size.area() > 2 * AREAS.end() {
                break;
            }
        }
        Ok(edge)
    }

    async fn slow_part(&self, window: Window, share: f64) -> Judged<Option<Window>> {
        let attempt = async |part: Window| {
            let is_slow = self.time(part).await?.is_some_and(|(_, time)| time.is_none());
            Ok(is_slow.then_some(part))
        };
        let in_time = |_: &Window| self.session.host.elapsed() < self.deadline;
        let parts = self.parts(window, share).into_iter().take_while(in_time);
        Ok(self.session.until_found(parts, attempt).await?.first().copied())
    }

    /// The costliest part of the window, the costliest part of that, and so on while they can be timed.
    async fn time_below(&self, mut window: Window) -> Judged<Vec<(Input, Timing)>> {
        let mut timed = Vec::new();
        while timed.len() < 3 {
            let mut costliest: Option<(Window, Input, Duration)> = None;
            // Where time grows very fast, a whole row and column less may already be too quick to measure.
            let mut parts = self.parts(window, 0.9);
            if window.size.area() <= TINY_AREA / 2 {
                parts.extend(self.with_one_line_less(window));
            }
            for part in parts {
                if let Some((input, Some(time))) = self.time(part).await?
                    && costliest.as_ref().is_none_or(|&(.., most)| time > most)
                {
                    costliest = Some((part, input, time));
                }
            }
            let Some((part, input, first)) = costliest else { break };
            // A busy machine only ever adds time, and the costliest of several runs is likely to have some.
            let time = self
                .time(part)
                .await?
                .and_then(|(_, again)| again)
                .map_or(first, |again| again.min(first));
            if time < SHORTEST.max(self.start_up / 3) {
                break;
            }
            let size = input.size();
            timed.push((input, (size, time)));
            window = part;
        }
        Ok(timed)
    }

    /// Grows the window until the program fails on it, and adds the timings of those that it finishes.
    async fn ascend(
        &self,
        edge: Window,
        timed: &mut Vec<(Input, Timing)>,
    ) -> Judged<Option<Trial>> {
        let whole = self.whole.cells.size();
        let limit = self.session.settings.limits.time;
        let mut window = edge;
        for _ in 0..4 {
            let Some(input) = self.input(window).await? else { break };
            let trial = self.session.run(input).await?;
            if is_costly(&trial) {
                return Ok(Some(trial));
            } else if trial.failed() || window.size == whole {
                break;
            }
            let size = trial.size;
            let time = trial.outcome.time.saturating_sub(self.start_up);
            let power = power_between(timed[0].1, (size, time)).max(EXPLOSIVE);
            timed.push((trial.input, (size, time)));
            let more_cells =
                (MARGIN * limit.div_duration_f64(time.max(SHORTEST))).powf(1.0 / power);
            let wanted = window.size.area() as f64 * more_cells;
            let mut larger = (1..).map(|lines| window.grown(lines, whole));
            window = larger
                .find(|it| it.size == whole || it.size.area() as f64 >= wanted)
                .unwrap_or(window);
        }
        Ok(None)
    }

    /// The parts whose sides are that share of the window's, and at least one line shorter if they can be.
    fn parts(&self, window: Window, share: f64) -> Vec<Window> {
        let shorter = |side: usize| {
            ((side as f64 * share).round() as usize).min(side.saturating_sub(1)).max(1)
        };
        self.parts_near(window, Size::new(shorter(window.size.rows), shorter(window.size.cols)))
    }

    fn with_one_line_less(&self, window: Window) -> Vec<Window> {
        let Size { rows, cols } = window.size;
        let smaller =
            if cols > rows { Size::new(rows, cols - 1) } else { Size::new(rows.max(2) - 1, cols) };
        self.parts_near(window, smaller)
    }

    fn parts_near(&self, window: Window, size: Size) -> Vec<Window> {
        let size = self.session.editor.form().nearest_size(size);
        let is_inside = size.rows <= window.size.rows && size.cols <= window.size.cols;
        if is_inside && size != window.size { window.parts(size) } else { Vec::new() }
    }

    /// The window as an input, with the program's time on it unless that is more than a moment. `None`
    /// if it is no valid input, or the program crashes on it.
    async fn time(&self, window: Window) -> Judged<Option<(Input, Option<Duration>)>> {
        let Some(input) = self.input(window).await? else { return Ok(None) };
        let moment = self.session.settings.limits.time.min(MOMENT + 4 * self.start_up);
        let outcome = self.session.outcome(Role::Program, &input, moment).await?;
        Ok(match outcome.ending {
            Ending::Finished => Some((input, Some(outcome.time.saturating_sub(self.start_up)))),
            Ending::OutOfTime if outcome.time >= moment / 2 => Some((input, None)),
            Ending::OutOfMemory => Some((input, None)),
            _ => None,
        })
    }

    async fn input(&self, Window { corner, size }: Window) -> Judged<Option<Input>> {
        let Some(input) = self.session.editor.resized(&self.whole, size, Resizing::Window(corner))
        else {
            return Ok(None);
        };
        Ok(self.session.helpers.refusal(&input).await?.is_none().then_some(input))
    }
}
