//! Works up to the largest inputs, as far as the solver's speed allows.
//!
//! A solver cannot be stopped, and a naive one needs minutes for some of them. So each is first drawn small,
//! and then with its sides doubled again and again. It is given up when its last two times foretell
//! that the next would be too long.

use std::time::Duration;

use meltgrid_grid::Size;

use crate::task::{Case, Recipe, SOLID, Task, choice};

/// The first size of each input has no side longer than this.
const FIRST_SIDE: usize = 24;
/// One input may take this fraction of all the time.
const SHARE_OF_ONE: u32 = 4;
/// How many times as long a solver is taken to need when the sides double, at least and at most. A steeper
/// rise is more likely a pause of the machine.
const LEAST_GROWTH: f64 = 4.0;
const MOST_GROWTH: f64 = 64.0;

/// One input on its way up.
struct Climber<A> {
    /// The sizes that are still to come, the largest first.
    rungs: Vec<Recipe>,
    last: Option<Step<A>>,
    /// Whether its answer stayed the same when it last grew, as "there is no way" does.
    is_dull: bool,
    next_time: Duration,
}

/// What came of one input.
pub struct Step<A> {
    pub time: Duration,
    /// `None` if the judge could not give the input.
    pub answer: Option<A>,
}

/// Calls `try_case` on ever larger versions of the cases, and returns how many did not reach their own size.
pub fn climb<A: PartialEq, E>(
    task: &dyn Task,
    cases: &[Case],
    time: Duration,
    try_case: &mut dyn FnMut(&Case) -> Result<Step<A>, E>,
) -> Result<usize, E> {
    let recipes = cases.iter().filter_map(|case| case.origin.recipe);
    let mut climbers = Vec::from_iter(recipes.map(|recipe| Climber::new(task, recipe)));
    let mut time_left = time;
    loop {
        let allowed = time_left.min(time / SHARE_OF_ONE);
        let able = climbers.iter_mut().filter(|it| !it.rungs.is_empty() && it.next_time < allowed);
        let Some(climber) = able.min_by_key(|climber| climber.turn()) else { break };
        let rung = climber.rungs.pop().expect("it has a rung left");
        let step = try_case(&Case::drawn(rung))?;
        time_left = time_left.saturating_sub(step.time);
        climber.note(step);
    }
    Ok(climbers.iter().filter(|climber| !climber.rungs.is_empty()).count())
}

impl<A: PartialEq> Climber<A> {
    fn new(task: &dyn Task, top: Recipe) -> Self {
        let mut rungs = vec![top];
        let mut size = top.size;
        while size.rows.max(size.cols) > FIRST_SIDE {
            size = Size::new(size.rows.div_ceil(2), size.cols.div_ceil(2));
            rungs.push(choice::resized(task, top, size));
        }
        rungs.dedup();
        Self { rungs, last: None, is_dull: false, next_time: Duration::ZERO }
    }

    /// Who goes first, in case time runs out. A solid grid has the most cells of one kind, and often lasts
    /// longest. Next come the inputs whose answers grow with them. Among equals, the smaller goes first.
    fn turn(&self) -> (bool, bool, usize) {
        let next = self.rungs[self.rungs.len() - 1];
        (next.family.name != SOLID, self.is_dull, next.size.area())
    }

    fn note(&mut self, step: Step<A>) {
        let before = self.last.as_ref().filter(|last| !last.time.is_zero());
        let growth = before.map_or(MOST_GROWTH, |last| step.time.div_duration_f64(last.time));
        self.next_time = step.time.mul_f64(growth.clamp(LEAST_GROWTH, MOST_GROWTH));
        self.is_dull = self.last.as_ref().is_some_and(|last| last.answer == step.answer);
        self.last = Some(step);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Puzzle, Swans};

    /// Climbs with a solver whose time is worked out, and gives the sides of the solid lakes that it met, its
    /// time in all, and the number of lakes that were given up.
    fn climbed(time_for: fn(u32) -> Duration) -> (Vec<usize>, Duration, usize) {
        let task = Swans::task();
        let mut solid_sides = Vec::new();
        let mut total = Duration::ZERO;
        let given_up = climb::<usize, ()>(
            task,
            &choice::largest(task, 1),
            Duration::from_secs(30),
            &mut |case| {
                let Size { rows, cols } = case.origin.size;
                if case.origin.name == SOLID {
                    solid_sides.push(rows);
                }
                let time = time_for(rows.max(cols) as u32);
                total += time;
                Ok(Step { time, answer: Some(rows) })
            },
        );
        (solid_sides, total, given_up.unwrap())
    }

    #[test]
    fn a_fast_solver_gets_to_the_top() {
        let (sides, _, given_up) = climbed(|side| Duration::from_nanos(100) * side * side);
        assert_eq!(sides, [24, 47, 94, 188, 375, 750, 1500]);
        assert_eq!(given_up, 0);
    }

    #[test]
    fn when_time_is_short_it_goes_to_the_answers_that_grow() {
        let task = Swans::task();
        let mut at_the_top = Vec::new();
        let time = Duration::from_secs(12);
        let climbed = climb::<_, ()>(task, &choice::largest(task, 1), time, &mut |case| {
            let area = case.origin.size.area();
            if area == 1500 * 1500 {
                at_the_top.push(case.origin.name.clone());
            }
            let answer = (case.origin.name == "sieve").then_some(area);
            Ok(Step { time: Duration::from_micros(area as u64), answer })
        });
        assert!(climbed.is_ok());
        assert_eq!(at_the_top, [SOLID, "sieve"]);
    }

    #[test]
    fn a_naive_solver_stops_in_time() {
        let (sides, total, given_up) =
            climbed(|side| Duration::from_nanos(10) * side * side * side);
        assert_eq!(sides.last(), Some(&750));
        assert!(total <= Duration::from_secs(30), "{total:?}");
        assert_eq!(given_up, Swans::FAMILIES.len());
    }
}
