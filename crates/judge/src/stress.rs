//! From a program to the smallest input that breaks it: search, reduce, explain.

use std::time::Duration;

use crate::explain::explain;
use crate::reduce::reduce;
use crate::search::Search;
use crate::session::Session;
use crate::{
    Case, Error, Explanation, Host, Limits, Origin, Problem, Reduction, Tally, Trial, Verdict,
};

const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(10);

/// How to test a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// What the program may use in one run.
    pub limits: Limits,
    /// What a described puzzle's reference or validator may use in one run.
    pub helper_limits: Limits,
    /// Picks the generated cases.
    pub seed: u64,
    /// About how long to search.
    pub budget: Duration,
    /// Whether to go on to the problem's own cases after the given ones.
    pub explore: bool,
}

impl Settings {
    /// A search of ten seconds from seed 1.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            helper_limits: Limits::new(Duration::from_secs(5), 2048),
            seed: 1,
            budget: Duration::from_secs(10),
            explore: true,
        }
    }
}

/// What a stress test found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<Input> {
    /// What passed.
    pub tally: Tally,
    /// What did not.
    pub failure: Option<Failure<Input>>,
}

/// The smallest failure that was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure<Input> {
    /// The case that failed first.
    pub origin: Origin,
    /// The run on the smallest failing input.
    pub trial: Trial<Input>,
    /// How shrinking ended.
    pub reduction: Reduction,
    /// Why it fails, if its behaviour shows that.
    pub explanation: Option<Explanation>,
}

impl<Input> Report<Input> {
    /// The verdict on the program.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict())
    }

    /// The cases of the search, the failing one included.
    pub fn cases(&self) -> u64 {
        self.tally.passed + u64::from(self.failure.is_some())
    }
}

/// Looks for an input on which the host's program fails, starting with the `given` ones.
pub async fn stress<P: Problem, H: Host>(
    problem: &P,
    host: &H,
    settings: &Settings,
    given: Vec<Case<P::Input>>,
) -> Result<Report<P::Input>, Error<H::Error>> {
    let session = Session::new(problem, host, settings);
    session.helpers.check_samples().await?;
    let mut search = Search::new(&session);
    search.run(given.into_iter()).await?;
    if settings.explore {
        search.explore(settings.seed, settings.budget).await?;
    }
    let (tally, found) = search.finish();
    let Some((origin, mut trial)) = found else {
        session.helpers.check_validator()?;
        return Ok(Report { tally, failure: None });
    };
    session.settle_answer(&mut trial).await?;

    let (mut trial, reduction) =
        reduce(&session, trial, settings.budget.max(LEAST_SHRINKING_TIME)).await?;
    session.settle_answer(&mut trial).await?;
    let explanation =
        if reduction == Reduction::Costly { None } else { explain(&session, &trial).await? };
    Ok(Report { tally, failure: Some(Failure { origin, trial, reduction, explanation }) })
}
