//! From a program to the smallest input that breaks it: search, reduce, explain.

use std::time::Duration;

use meltgrid_texts::{Message, message};

use crate::findings::located;
use crate::investigate::investigate;
use crate::search::Search;
use crate::session::Session;
use crate::{
    Case, Diagnosis, Error, Finding, Host, Kind, Limits, Origin, Problem, Reduction, Source, Tally,
    Trial, Verdict,
};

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
    /// About how long the experiments on a failure may take. Shrinking, and the wait for a hang's
    /// report, grow with it.
    pub examining_time: Duration,
    /// Whether the host's speed, memory and stack are unlike a judge's, as a browser's are. A run
    /// that uses them up is then no failure, unless its grid is tiny, and is noted in the [`Tally`].
    pub is_stand_in: bool,
    /// Whether to go on to the problem's own cases after the given ones.
    pub explore: bool,
    /// The program's source, without which no finding has a line.
    pub source: Option<Source>,
}

impl Settings {
    /// A search of ten seconds from seed 1.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            helper_limits: Limits::new(Duration::from_secs(5), 2048),
            seed: 1,
            budget: Duration::from_secs(10),
            examining_time: Duration::from_secs(8),
            is_stand_in: false,
            explore: true,
            source: None,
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
    /// What the runs showed, the most useful first. A program that passes can have some too.
    pub findings: Vec<Finding>,
    /// Whether a C or C++ program could not be checked with sanitizers.
    pub lacks_sanitizers: bool,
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
    /// The known mistakes that account for it.
    pub diagnosis: Option<Diagnosis>,
    /// The run's standard error, without the runtime's own frames.
    pub stderr: String,
}

impl<Input> Failure<Input> {
    /// The words that introduce its input.
    pub fn heading(&self) -> Message {
        let key = match self.reduction {
            Reduction::Complete => "shrunk",
            Reduction::CutShort => "shrinking-cut-short",
            Reduction::Stuck => "shrinking-stuck",
            Reduction::Unrepeatable => "shrinking-unrepeatable",
            Reduction::Costly if self.trial.verdict() == Verdict::TimeLimit => "too-slow",
            Reduction::Costly => "too-large",
        };
        message!(key, size = self.trial.size.to_string(), case = self.origin.to_string())
    }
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
    let start = host.elapsed();
    let session = Session::new(problem, host, settings);
    session.helpers.check_samples().await?;
    let mut search = Search::new(&session);
    search.run(given.into_iter()).await?;
    if settings.explore {
        search.explore(settings.seed, settings.budget).await?;
    }
    let (tally, found) = search.finish();
    let (failure, mut findings) = match found {
        Some(found) => investigate(&session, found, start)
            .await
            .map(|(failure, findings)| (Some(failure), findings))?,
        None => {
            session.helpers.check_validator()?;
            (None, located::after_a_pass(&session).await?)
        }
    };
    // A stand-in may read on where the judge would crash, so the cause can lie in a case that passed.
    let is_unexplained = failure.as_ref().is_some_and(|failure| failure.diagnosis.is_none())
        && findings.iter().all(|finding| finding.kind > Kind::EndlessLoop);
    if settings.is_stand_in && is_unexplained {
        findings.extend(located::after_a_pass(&session).await?);
    }
    findings.extend(settings.source.iter().flat_map(Source::unportable));
    findings.sort_by_key(|finding| finding.kind);
    Ok(Report { tally, failure, findings, lacks_sanitizers: session.lacks_sanitizers.get() })
}
