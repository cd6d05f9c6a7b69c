//! Where in its source does the program go wrong?

use std::time::Duration;

use meltgrid_texts::message;

use super::output::answers_ignored;
use crate::problem::Batch;
use crate::session::{Judged, Session};
use crate::survey::SEED;
use crate::trace::{self, Trace};
use crate::{
    Case, Ending, Error, Finding, Host, Inspection, Kind, Outcome, Problem, Role, Runtime, Source,
    Trial, Verdict, is_small,
};

/// Sanitizers without optimisation are tens of times slower.
const INSPECTED_TIME: Duration = Duration::from_secs(10);
/// How many times a hang is stopped to see where it is.
const STOPS: usize = 3;
/// How many random cases a program that passed is inspected on, besides the edge cases.
const CASES_AFTER_A_PASS: usize = 40;
/// A stack that overflows with fewer calls on it is full of something else, such as a large array.
const MANY_CALLS: usize = 50;

#[derive(Default)]
pub struct Located {
    error: Option<Finding>,
    /// A file that could not be opened, which matters only if the program then reads nothing.
    missing_file: Option<Finding>,
    stopped_at: Option<usize>,
    is_waiting: bool,
    pub was_rebuilt: bool,
}

/// Reads the failure's own trace, or else has the host run an inspected build for one.
pub async fn locate<P: Problem, H: Host>(
    session: &Session<'_, P, H>,
    failure: &Trial<P::Input>,
    is_unstable: bool,
) -> Judged<Located, H> {
    let (verdict, brief) = (failure.verdict(), session.brief_limit(failure.size));
    let is_hang = verdict == Verdict::TimeLimit;
    let mut located = Located {
        is_waiting: is_hang && failure.outcome.time < brief / 2 + session.pace.slowest(),
        ..Located::default()
    };
    let Some(source) = &session.settings.source else { return Ok(located) };
    located.error = error_in(source, &failure.outcome, verdict);
    let is_told = located.error.as_ref().is_some_and(|finding| finding.line.is_some());
    if source.runtime != Runtime::C && (is_told || verdict == Verdict::WrongAnswer)
        || !can_inspect(session, source).await?
    {
        return Ok(located);
    }
    located.was_rebuilt = matches!(source.runtime, Runtime::C | Runtime::Rust);

    let mut positions = Vec::new();
    for _ in 0..if is_hang && is_small(failure.size) && !located.is_waiting { STOPS } else { 1 } {
        let time = if is_hang { brief } else { INSPECTED_TIME.max(session.settings.limits.time) };
        let outcome = session.outcome(Role::Inspected, &failure.input, time).await?;
        if !sanitizers_started(session, &outcome) || session.excuses(failure.size, &outcome) {
            return Ok(located);
        }
        if let Some((is_redirected, finding)) = opened_file(source, &outcome.stderr) {
            if is_redirected {
                return Ok(Located { error: Some(finding), ..located });
            }
            located.missing_file = Some(finding);
        }
        if let Some(finding) = error_in(source, &outcome, verdict) {
            return Ok(Located { error: Some(finding), ..located });
        }
        if source.runtime == Runtime::C {
            // Stopped at a limit, a slower and larger build shows nothing about the first.
            let differs = outcome.ending == Ending::Finished
                && verdict != Verdict::MemoryLimit
                && (!is_hang || is_small(failure.size))
                && !failure.is_like(&outcome);
            located.error = unset_variable(source, differs || is_unstable)
                .or_else(|| {
                    (differs && !is_unstable && !is_hang)
                        .then(|| Finding::new(Kind::UndefinedBehaviour, message!("builds-differ")))
                })
                .or(located.error);
        }
        if matches!(outcome.ending, Ending::OutOfTime | Ending::OutOfMemory) {
            positions.push(trace::position(source, &outcome.stderr));
        }
    }
    located.stopped_at = line_in_loop(positions);
    Ok(located)
}

impl Located {
    /// `others` are the runs on other inputs, if any were made.
    pub fn findings<Input>(
        self,
        failure: &Trial<Input>,
        is_costly: bool,
        others: Option<&[Trial<Input>]>,
    ) -> Vec<Finding> {
        if let Some(finding) =
            self.missing_file.filter(|_| others.and_then(answers_ignored).is_some())
        {
            return vec![finding];
        }
        let some_fit = others.is_some_and(|trials| {
            trials.iter().any(|trial| trial.outcome.ending == Ending::Finished)
        });
        let key = match failure.verdict() {
            _ if is_costly || !is_small(failure.size) => None,
            _ if self.error.as_ref().is_some_and(|error| error.kind <= Kind::Exception) => None,
            Verdict::TimeLimit if self.is_waiting => Some("endless-wait"),
            Verdict::TimeLimit if failure.size.area() > 16 => Some("endless-or-exponential"),
            Verdict::TimeLimit => Some("endless-loop"),
            Verdict::MemoryLimit if some_fit => Some("endless-memory"),
            Verdict::OutputLimit => Some("endless-output"),
            _ => None,
        };
        let endless = key.map(|key| {
            let text = message!(key, size = failure.size.to_string());
            let text = if self.stopped_at.is_some() {
                message!("stopped-here", finding = text)
            } else {
                text
            };
            Finding::new(Kind::EndlessLoop, text).at(self.stopped_at)
        });
        self.error.into_iter().chain(endless).collect()
    }
}

/// Runs a C or C++ program's inspected build on small cases, since such a fault often passes by luck.
pub async fn after_a_pass<P: Problem, H: Host>(
    session: &Session<'_, P, H>,
) -> Judged<Vec<Finding>, H> {
    let Some(source) =
        session.settings.source.as_ref().filter(|source| source.runtime == Runtime::C)
    else {
        return Ok(Vec::new());
    };
    if !session.settings.explore || !can_inspect(session, source).await? {
        return Ok(unset_variable(source, false).into_iter().collect());
    }
    let random = session
        .problem
        .cases(Batch::Random { stage: 0, longest_side: 16 }, SEED)
        .take(CASES_AFTER_A_PASS);
    let inspect = async |case: Case<P::Input>| {
        let Some(input) = (case.make)() else { return Ok(None) };
        if session.helpers.refusal(&input).await?.is_some() {
            return Ok(None);
        }
        let outcome =
            session.outcome(Role::Inspected, &input, session.settings.limits.time).await?;
        let finding = error_in(source, &outcome, Verdict::Accepted)
            .filter(|_| sanitizers_started(session, &outcome));
        Ok(finding.map(|mut finding| {
            let on_one_line = input.to_string().trim_end().replace('\n', " / ");
            if on_one_line.len() <= 80 {
                finding.text = message!("on-input", finding = finding.text, input = on_one_line);
            }
            finding
        }))
    };
    let mut found = session
        .until_found(session.problem.cases(Batch::Tiny, SEED).chain(random), inspect)
        .await?;
    found.extend(unset_variable(source, false));
    found.truncate(1);
    Ok(found)
}

async fn can_inspect<P: Problem, H: Host>(
    session: &Session<'_, P, H>,
    source: &Source,
) -> Judged<bool, H> {
    session.host.progress(crate::Progress::Explaining);
    let inspection = session.host.inspection().await.map_err(Error::Host)?;
    session
        .lacks_sanitizers
        .set(source.runtime == Runtime::C && inspection != Inspection::Sanitized);
    Ok(inspection != Inspection::Unavailable)
}

/// They cannot, for one, under a limit on address space.
fn sanitizers_started<P: Problem, H: Host>(session: &Session<P, H>, outcome: &Outcome) -> bool {
    const SIGNS: [&str; 4] = [
        "ReserveShadowMemoryRange",
        "Shadow memory range",
        "ASan runtime does not come first",
        "while loading shared libraries",
    ];
    let failed = SIGNS.iter().any(|sign| outcome.stderr.contains(sign));
    session.lacks_sanitizers.update(|lacks| lacks || failed);
    !failed
}

/// The error in a run's trace. `verdict` is that of the program as the judge builds it.
fn error_in(source: &Source, outcome: &Outcome, verdict: Verdict) -> Option<Finding> {
    let trace = trace::error(source, &outcome.stderr)?;
    let says = |signs: &[&str]| signs.iter().any(|sign| trace.message.contains(sign));
    let kind = match source.runtime {
        _ if says(&[
            "RecursionError",
            "StackOverflowError",
            "Maximum call stack",
            "stack overflow",
        ]) =>
        {
            Kind::DeepRecursion
        }
        _ if says(&["FileNotFound", "NoSuchFileException", "ENOENT", "kind: NotFound"]) => {
            Kind::ReadsFile
        }
        Runtime::C => sanitizer_kind(&trace, verdict)?,
        _ => Kind::Exception,
    };
    // An inspected stack is smaller or its frames larger, so it can overflow where the real one does not.
    if kind == Kind::DeepRecursion && matches!(verdict, Verdict::Accepted | Verdict::TimeLimit) {
        return None;
    }
    let line = if kind == Kind::DeepRecursion {
        trace.commonest_line()
    } else {
        trace.lines.first().copied()
    };
    Some(Finding::new(kind, message!(kind.name(), what = trace.message)).at(line))
}

fn sanitizer_kind(trace: &Trace, verdict: Verdict) -> Option<Kind> {
    let says = |signs: &[&str]| signs.iter().any(|sign| trace.message.contains(sign));
    // The inspected build fills unset variables with bytes of 254, and fresh memory with 190.
    const UNSET: [&str; 4] =
        ["load of value 254,", "load of value 190,", "-16843010", "-1094795586"];
    const OUTSIDE: [&str; 7] = [
        "out of bounds",
        "buffer-",
        "container-overflow",
        "insufficient space",
        "size()",
        "empty()",
        "__n <",
    ];
    Some(match () {
        // An abort with no other complaint is the judge's own interruption, or the program's choice.
        _ if says(&["ABRT", "bad_alloc", "allocation-size", "out-of-memory", "out of memory"]) => {
            return None;
        }
        _ if says(&["stack-overflow"]) => {
            let is_real = trace.lines.len() >= MANY_CALLS
                && matches!(verdict, Verdict::MemoryLimit | Verdict::RuntimeError);
            return is_real.then_some(Kind::DeepRecursion);
        }
        _ if says(&["assertion `"]) => Kind::Exception,
        _ if says(&UNSET) => Kind::Uninitialised,
        _ if trace.message.starts_with("std::") => Kind::Exception,
        _ if says(&OUTSIDE) => Kind::OutOfBounds,
        _ => Kind::UndefinedBehaviour,
    })
}

/// The compiler's warning of an unset variable. One that is only possible needs a run to bear it out.
fn unset_variable(source: &Source, is_borne_out: bool) -> Option<Finding> {
    let is_meant = |line: &&str| {
        let is_sure =
            line.contains(" is used uninitialized") || line.contains(" is uninitialized when used");
        line.contains("warning: ") && (is_sure || (is_borne_out && line.contains("uninitialized")))
    };
    source.warnings.lines().filter(is_meant).find_map(|warning| {
        let what = warning.split_once("warning: ")?.1.split(" [-W").next()?;
        Some(
            Finding::new(Kind::Uninitialised, message!("uninitialised", what = what))
                .at(Some(source.line_named_in(warning)?)),
        )
    })
}

/// The inspected build of C or C++ tells of each file that replaces a standard stream or is missing.
fn opened_file(source: &Source, stderr: &str) -> Option<(bool, Finding)> {
    let (how, rest) = stderr.split_once("\nmeltgrid: ")?.1.split_once(": ")?;
    let line = trace::position(source, rest).first().copied();
    let finding =
        Finding::new(Kind::ReadsFile, message!("reads-file", what = rest.lines().next()?)).at(line);
    Some((how == "redirected to file", finding))
}

/// Calls that are the same at every stop lead to the loop, and the first that differs lies in it.
fn line_in_loop(mut positions: Vec<Vec<usize>>) -> Option<usize> {
    positions.retain(|lines| !lines.is_empty());
    positions.iter_mut().for_each(|lines| lines.reverse());
    let first = positions.first()?;
    let is_shared =
        |depth: &usize| positions.iter().all(|lines| lines.get(*depth) == first.get(*depth));
    let depth = (0..first.len()).find(|depth| !is_shared(depth));
    first.get(depth.unwrap_or(first.len() - 1)).copied()
}
