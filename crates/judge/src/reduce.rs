//! Shrinks a failure, keeping its verdict.

use std::collections::HashSet;
use std::time::Duration;

use meltgrid_grid::Size;
use meltgrid_verify::cases::Shrinker;
use meltgrid_verify::cases::dice::Dice;
use meltgrid_verify::cases::vary::Resizing;
use meltgrid_verify::task::{Input, KnownMistake, Simulation, choice};

use crate::error::Judged;
use crate::session::Session;
use crate::survey::SEED;
use crate::trial::TINY_AREA;
use crate::{Progress, Runtime, Trial, Verdict, is_small};

/// How many smaller inputs are tried at random once no edit helps: for a native program, for Java or
/// Kotlin, and for any other.
const LEAPS: [usize; 3] = [800, 16, 60];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    /// No smaller failing input was found.
    Complete,
    /// The user asked for a quick answer.
    NotTried,
    /// The budget ran out while the input was getting smaller.
    CutShort,
    /// No smaller input was seen to fail in the time, so going on is unlikely to help.
    Stuck,
    /// The failure does not always repeat, so it cannot be shrunk.
    Unrepeatable,
    /// The program's time or memory simply grows with the grid. Shrinking would find the size at
    /// which it crosses the limit, which is no help and does not replay.
    Costly,
    /// The program's time or memory grows so fast that a far smaller grid was found to be too much.
    Outgrown,
}

/// Small grids get only a moment here. So if the result is a time-out on a new small grid, the caller
/// must confirm it under the full limit.
pub async fn reduce(
    session: &Session<'_>,
    original: Trial,
    budget: Duration,
) -> Judged<(Trial, Reduction)> {
    let deadline = session.host.elapsed() + budget;
    let verdict = original.verdict();
    let may_be_hard = session.may_be_hard(&original.input);
    // Where small grids take real work, the slowest of them says nothing about the time to start.
    let are_small_grids_hard = may_be_hard && is_small(original.size);
    let start_up =
        if are_small_grids_hard { session.pace.quickest() } else { session.pace.slowest() };
    let timed_out = verdict == Verdict::TimeLimit;
    let shrinker_of =
        |trial: &Trial| Shrinker::new(session.task.form(Some(&trial.input)), trial.input.clone());
    let mut best = on_a_witness(session, &original).await?.unwrap_or_else(|| original.clone());
    let mut shrinker = shrinker_of(&best);
    // Whether a somewhat smaller grid passed with ease, which tells a hang from slowness.
    let mut is_sudden = !may_be_hard;
    let reduction = loop {
        let Some(candidate) = shrinker.candidate() else {
            let Some(smaller) = leap(session, &best, deadline).await? else {
                break Reduction::Complete;
            };
            shrinker = shrinker_of(&smaller);
            best = smaller;
            continue;
        };
        if session.host.elapsed() >= deadline {
            break match bulk(&best.input) < bulk(&original.input) {
                _ if timed_out && !is_sudden => Reduction::Costly,
                true => Reduction::CutShort,
                false => Reduction::Stuck,
            };
        }
        session.host.progress(Progress::Shrinking(best.size));
        if session.helpers.refusal(candidate).await?.is_some() {
            continue;
        }
        let trial = run_like(session, &best, candidate.clone()).await?;
        match trial.verdict() {
            _ if session.excuses(trial.size, &trial.outcome) => {}
            same if same == verdict => {
                best = trial;
                shrinker.keep();
            }
            Verdict::Accepted if nearly_fails(session, &trial, verdict, start_up) => {
                break Reduction::Costly;
            }
            // A fault of another kind says more than a time-out does.
            other if timed_out && other != Verdict::Accepted => {
                return Box::pin(reduce(session, trial, budget)).await;
            }
            _ => {
                let area = trial.size.area();
                let failing = best.size.area();
                is_sudden |= area < failing && 3 * area >= failing;
            }
        }
    };

    let is_unchanged = reduction == Reduction::Costly || best.input == original.input;
    Ok((if is_unchanged { original } else { best }, reduction))
}

/// Whether the failure takes more than a moment to come about on a small grid, as when a recursion that never
/// ends has to fill the memory first.
fn is_slow_to_show(session: &Session, failure: &Trial) -> bool {
    let is_late = 2 * failure.outcome.time > session.brief_limit(failure.size);
    let is_a_crash = matches!(failure.verdict(), Verdict::RuntimeError | Verdict::MemoryLimit);
    is_late && is_a_crash && !session.may_be_hard(&failure.input)
}

/// Runs briefly, but for long enough to fail in the same way.
async fn run_like(session: &Session<'_>, failure: &Trial, input: Input) -> Judged<Trial> {
    if !is_slow_to_show(session, failure) {
        return session.run_briefly(input).await;
    }
    let time = session.settings.limits.time.min(2 * failure.outcome.time);
    session.run_for(input, time, None).await
}

/// A failure on the tiny input of some known mistake whose model gives this very wrong answer. Where a grid comes
/// with records, every edit changes all that happens later. That costs hundreds of runs, so every mistake is worth one.
/// The same holds where each failing run is a long wait.
async fn on_a_witness(session: &Session<'_>, failure: &Trial) -> Judged<Option<Trial>> {
    let is_slow = is_slow_to_show(session, failure);
    if failure.verdict() != Verdict::WrongAnswer && !is_slow {
        return Ok(None);
    }
    let task = session.task;
    let has_records = !session.editor.form().draft(&failure.input).tables.is_empty();
    let is_a_suspect = |mistake: &KnownMistake| {
        let is_alike = |run: Simulation| run.prints(&failure.outcome.stdout);
        is_small(failure.size)
            && task.simulate(&failure.input, &[mistake.name]).is_some_and(is_alike)
    };
    let is_worth_a_run = |mistake: &&KnownMistake| has_records || is_slow || is_a_suspect(mistake);
    let mistakes = task.mistakes().iter().filter(is_worth_a_run);
    let witnesses = mistakes.filter_map(|mistake| mistake.witness.clone());
    let most = bulk(&failure.input);
    let mut smaller = Vec::from_iter(witnesses.filter(|input| bulk(input) < most));
    smaller.sort_by_cached_key(bulk);
    first_to_fail_alike(session, smaller.into_iter(), failure).await
}

/// How much there is to read. A grid of one size can come with few records or with many.
fn bulk(input: &Input) -> (usize, usize) {
    (input.size().area(), input.to_string().split_ascii_whitespace().count())
}

/// A smaller failure that no single edit leads to, from among random inputs and changed parts of this
/// one. A built-in puzzle has its edge cases for that, which the shrinker tries itself.
async fn leap(session: &Session<'_>, failure: &Trial, deadline: Duration) -> Judged<Option<Trial>> {
    let Session { task, editor, .. } = session;
    let area = failure.size.area();
    let has_edge_cases = !editor.form().tiny().is_empty();
    if has_edge_cases || area > TINY_AREA || failure.verdict() == Verdict::TimeLimit {
        return Ok(None);
    }
    let count = match session.runtime() {
        _ if session.is_native() => LEAPS[0],
        Some(Runtime::Jvm) => LEAPS[1],
        _ => LEAPS[2],
    };
    let draft = editor.form().draft(&failure.input);
    let mut dice = Dice::new(SEED, 0);
    let mut random = choice::inputs_of(*task, choice::random_cases(*task, SEED, 3, 6));
    let Size { rows, cols } = draft.cells.size();
    let mut draw = |turn: usize| {
        if turn.is_multiple_of(2) {
            return random.next();
        }
        let size = Size::new(dice.within(rows / 2..=rows + 1), dice.within(cols / 2..=cols + 1));
        let how = dice.one_of(&[Resizing::Tile, Resizing::Stretch]);
        editor.changed(&mut dice, &editor.resized(&draft, size, how)?)
    };
    let mut seen = HashSet::new();
    let most = bulk(&failure.input);
    let is_new_and_smaller = |input: &Input| bulk(input) < most && seen.insert(input.to_string());
    let inputs = (0..10 * count).filter_map(&mut draw).filter(is_new_and_smaller).take(count);
    first_to_fail_alike(session, inputs.take_while(|_| session.host.elapsed() < deadline), failure)
        .await
}

async fn first_to_fail_alike(
    session: &Session<'_>,
    inputs: impl Iterator<Item = Input>,
    failure: &Trial,
) -> Judged<Option<Trial>> {
    let attempt = async |input: Input| {
        if session.helpers.refusal(&input).await?.is_some() {
            return Ok(None);
        }
        let trial = run_like(session, failure, input).await?;
        Ok(Some(trial).filter(|trial| trial.verdict() == failure.verdict()))
    };
    Ok(session.until_found(inputs, attempt).await?.into_iter().next())
}

/// Whether a smaller input passed, but at a high cost. The cost then simply grows with the grid: next to
/// a hang or a leak, the inputs that pass are cheap.
fn nearly_fails(session: &Session, passed: &Trial, verdict: Verdict, start_up: Duration) -> bool {
    match verdict {
        Verdict::TimeLimit => {
            passed.outcome.time > (2 * start_up).saturating_add(session.settings.limits.time / 10)
        }
        Verdict::MemoryLimit => {
            passed.outcome.memory_bytes >> 20 > session.settings.limits.memory_mb / 2
        }
        _ => false,
    }
}
