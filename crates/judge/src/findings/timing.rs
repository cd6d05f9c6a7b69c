//! How fast time grows with the grid.

use std::time::Duration;

use meltgrid_grid::Size;
use meltgrid_verify::task::{Input, choice};

use crate::error::Judged;
use crate::session::Session;
use crate::survey::SEED;

/// A size, and the time that a program took on it besides its start.
pub type Timing = (Size, Duration);

/// The grid that is reported should take this many times the limit, so that it fails on any machine.
pub const MARGIN: f64 = 4.0;

/// A reference that needs less than this besides its start has not slowed down.
const NOTICEABLE: Duration = Duration::from_millis(4);

/// The power of the number of cells by which the time grew.
pub fn power_between((small, quick): Timing, (large, slow): Timing) -> f64 {
    slow.div_duration_f64(quick).ln() / (large.area() as f64 / small.area() as f64).ln()
}

/// The same for the reference, between two inputs. It is 0 if there is no reference or it hardly
/// slows down, and infinite if it does not finish.
pub async fn reference_power(session: &Session<'_>, small: &Input, large: &Input) -> Judged<f64> {
    let Session { task, helpers, .. } = session;
    if !task.facts().has_reference() {
        return Ok(0.0);
    }
    let (Some(quick), Some(slow)) = (helpers.time(small).await?, helpers.time(large).await?) else {
        return Ok(f64::INFINITY);
    };
    let mut start_up = quick;
    for tiny in choice::inputs_of(*task, choice::tiny(*task, SEED)) {
        if helpers.refusal(&tiny).await?.is_none() {
            start_up = helpers.time(&tiny).await?.map_or(quick, |time| time.min(quick));
            break;
        }
    }
    let (quick, slow) = (quick - start_up, slow.saturating_sub(start_up));
    if slow < NOTICEABLE.max(start_up / 2) {
        return Ok(0.0);
    }
    // A time that is lost in the noise is taken as a small one, which errs towards blaming nobody.
    let quick = quick.max(NOTICEABLE / 8);
    Ok(power_between((small.size(), quick), (large.size(), slow)))
}
