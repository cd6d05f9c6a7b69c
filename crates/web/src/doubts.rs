//! Why the verdict of a browser may not be that of the judge. With any doubt, the page gives no verdict,
//! and only shows what its runs found.

use meltgrid_grid::Size;
use meltgrid_judge::{Ending, Kind, Outcome, Reduction, Report, Runtime, Settings};
use meltgrid_judge::{Message, message};
use serde::Deserialize;
use tsify::Tsify;

/// A time-out counts only if the judge has grids with this many times as many cells. A program that is
/// merely slower in a browser is then too slow for those on the judge as well.
const ROOM_TO_GROW: usize = 4;
/// An endless run that has taken more memory than this may meet the judge's memory limit first.
const GROWING_BYTES: u64 = 8 << 20;

#[derive(Deserialize, PartialEq, Tsify)]
pub struct Doubt {
    /// It picks the words in the text `page-doubt`.
    pub reason: String,
    /// The names or the code that the words speak of.
    #[serde(default)]
    pub what: String,
    #[tsify(optional)]
    pub line: Option<usize>,
    /// Without this, it calls both a pass and a failure into question.
    #[tsify(optional)]
    pub only: Option<Doubted>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Doubted {
    Pass,
    Failure,
}

impl Doubt {
    pub fn concerns(&self, report: &Report) -> bool {
        let result = if report.failure.is_some() { Doubted::Failure } else { Doubted::Pass };
        self.only.is_none_or(|only| only == result)
    }

    pub fn text(&self) -> Message {
        message!("page-doubt", reason = self.reason.as_str(), what = self.what.as_str())
    }
}

/// The doubts that the judge's report raises. Each runtime adds those that only it can see.
pub fn of_runs(settings: &Settings, report: &Report, largest: Size) -> Vec<Doubt> {
    let source = settings.source.as_ref().expect("the page has every program's source");
    let is_undefined = report.findings.iter().any(|finding| {
        matches!(finding.kind, Kind::OutOfBounds | Kind::Uninitialised | Kind::UndefinedBehaviour)
    });
    let mut reasons = vec![("undefined", is_undefined)];
    match &report.failure {
        Some(failure) => {
            let Outcome { ending, memory_bytes, .. } = &failure.trial.outcome;
            let is_time_out = *ending == Ending::OutOfTime;
            let is_growing = *ending == Ending::OutOfMemory
                || is_time_out && *memory_bytes > GROWING_BYTES
                // Node has a limit of its own on the stack. For the others, the stack is just memory.
                || *ending == Ending::OutOfStack && source.runtime != Runtime::Node;
            reasons.extend([
                ("which-limit", is_growing),
                // A browser has only a clock, which also runs while the tab or its worker does not.
                ("unsteady", is_time_out && failure.reduction == Reduction::Unrepeatable),
                (
                    "slower",
                    is_time_out && ROOM_TO_GROW * failure.trial.size.area() > largest.area(),
                ),
            ]);
        }
        None => {
            // Python and C are slower here than on a judge, but JavaScript is about as fast.
            let is_near_limit = source.runtime == Runtime::Node
                && report
                    .tally
                    .highest_time
                    .iter()
                    .any(|(time, _)| *time > settings.limits.time / 2);
            reasons.extend([
                ("unchecked", !report.tally.excused.is_empty()),
                ("near-limit", is_near_limit),
            ]);
        }
    }
    let reasons = reasons.into_iter().filter(|&(_, applies)| applies);
    reasons
        .map(|(reason, _)| Doubt {
            reason: reason.into(),
            what: String::new(),
            line: None,
            only: None,
        })
        .collect()
}
