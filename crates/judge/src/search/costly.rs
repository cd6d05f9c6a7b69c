//! Seeks the inputs that cost the program the most time.
//!
//! Every family is timed at a small size, where an exponential already shows, and at a middling one,
//! where a quadratic does. The costliest are then changed at random for as long as the stage lasts.
//! The times only steer the search: a verdict still takes a run that passes the limit.

use std::cell::RefCell;
use std::time::Duration;

use meltgrid_grid::Size;
use meltgrid_verify::cases::vary::{Climb, Editor, Resizing};
use meltgrid_verify::task::{Case, Input, Origin, choice};

use super::Search;
use crate::error::Judged;
use crate::session::Session;
use crate::{Role, Trial};

const SIDES: [usize; 2] = [20, 100];

type Leaders = RefCell<Climb<Origin, Duration>>;

impl Search<'_> {
    /// Returns the costliest family at the middling size, and the costliest grid that was made from any.
    pub(super) async fn seek_costly_inputs(
        &mut self,
        seed: u64,
        deadline: Duration,
    ) -> Judged<Vec<(Origin, Input)>> {
        let Session { task, host, .. } = *self.session;
        let rivals = |side: usize| choice::near_size(task, seed, Size::new(side, side)).into_iter();
        let new_leaders = || RefCell::new(Climb::new(Editor::new(task.form(None)), seed));
        // The small rivals all run, however late it is, since each may be the one shape that shows a fault.
        let small = new_leaders();
        let is_screened = self.warm.is_on(Role::Program);
        if is_screened {
            self.screen(&mut rivals(SIDES[0]), Duration::MAX).await?;
        } else {
            self.time(&mut rivals(SIDES[0]), &small).await?;
        }
        if self.too_slow.is_some() {
            return Ok(Vec::new());
        }

        // Warm runs give no times, so a puzzle that has only small grids gets them timed here.
        let middling = new_leaders();
        let has_middling = task.facts().longest_sides.area() > 2 * SIDES[0] * SIDES[0];
        if has_middling || is_screened {
            let timing_ends = deadline.max(host.elapsed() + self.session.settings.budget / 8);
            // The tables end with the families that are made to be slow, so those are timed first.
            let mut in_time = rivals(SIDES[1]).rev().take_while(|_| host.elapsed() < timing_ends);
            self.time(&mut in_time, &middling).await?;
        }
        let leader =
            || middling.borrow().best().map(|(input, origin, _)| (origin.clone(), input.clone()));
        let mut costliest = Vec::from_iter(leader());
        let share = if has_middling { 3 } else { 1 };
        self.climb(&small, host.elapsed() + deadline.saturating_sub(host.elapsed()) / share)
            .await?;
        self.climb(&middling, deadline).await?;
        if let Some((origin, input)) = leader().filter(|(origin, _)| origin.recipe.is_none()) {
            let ways = [Resizing::Tile, Resizing::Stretch];
            costliest.extend(ways.map(|how| (origin.varied(origin.size, how), input.clone())));
        }
        Ok(costliest)
    }

    /// Changes the leaders until the deadline. While that keeps doubling their cost, it goes on for up to
    /// one more budget, since such a climb is likely to end at the limit.
    async fn climb(&mut self, leaders: &Leaders, mut deadline: Duration) -> Judged<()> {
        let session = self.session;
        let budget = self.session.settings.budget;
        let cost = || leaders.borrow().best().map_or(Duration::ZERO, |&(.., cost)| cost);
        let last_deadline = deadline + budget;
        while self.has_time(deadline) && self.too_slow.is_none() {
            let before = cost();
            let proposals = std::iter::from_fn(|| leaders.borrow_mut().propose());
            let cases = proposals.map(|(input, origin)| {
                Case::made(origin.varied(origin.size, Resizing::Tile), input)
            });
            self.time(&mut cases.take_while(|_| session.host.elapsed() < deadline), leaders)
                .await?;
            let is_noise = cost() < 4 * session.pace.quickest() + Duration::from_millis(10);
            if is_noise || cost() < 2 * before {
                break;
            }
            deadline = last_deadline.min(session.host.elapsed() + budget / 8);
        }
        Ok(())
    }

    async fn time(
        &mut self,
        cases: &mut dyn Iterator<Item = Case>,
        leaders: &Leaders,
    ) -> Judged<()> {
        let admit = |origin, trial: Trial| {
            leaders.borrow_mut().admit(trial.input, origin, trial.outcome.time);
        };
        self.run_jobs(&mut cases.map(|case| (case, None)), &admit).await
    }

    /// A case at the largest size, unless it has that already or a failure is known.
    pub(super) fn at_full_size(&self, origin: &Origin, input: &Input) -> Option<Case> {
        let sizes = self.session.task.facts().families.iter().map(|family| family.full_size);
        let size = sizes.max_by_key(|size| size.area())?;
        if self.found.is_some() || size.area() <= origin.size.area() {
            return None;
        }
        self.session.resized(origin, input, size)
    }
}
