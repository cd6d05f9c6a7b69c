//! The words of a report, for the command and for the page alike. They only lay them out.

use std::time::Duration;

use crate::{Message, Twin, excerpt, message};
use meltgrid_grid::{Size, printable};
use meltgrid_verify::task::answers::Certainty;
use meltgrid_verify::task::{Answers, ExtraTime, Facts};

use crate::comparison::Ruling;
use crate::{
    Ending, Failure, Kind, Language, Limits, Reduction, Report, Runtime, Settings, Verdict,
};

/// Says that no grid is larger than the samples, because `init` guessed so.
pub fn guessed_limits(largest: Size) -> Message {
    message!("guessed-limits", size = largest.to_string())
}

impl Settings {
    /// Says so if the program has less stack here than on a judge.
    pub fn note_on_the_stack(&self) -> Option<Message> {
        let (has, wanted) = self.stack_shortfall?;
        let megabytes = has as f64 / f64::from(1 << 20);
        Some(message!("small-stack", has = format!("{megabytes:.1}"), wanted = wanted >> 20))
    }

    /// Says so if its time limit only stands in for one that the statement gives, and that we do not know.
    pub fn note_on_the_time_limit(&self, facts: &Facts) -> Option<Message> {
        let runtime = self.source.as_ref()?.runtime;
        let language = Language::all().find(|language| language.runtime() == runtime)?;
        let time = self.limits.time;
        let is_a_guess = facts.extra_time == ExtraTime::Unknown
            && time != facts.time_limit
            && time == language.limits(facts).time;
        is_a_guess.then(|| message!("unknown-time-limit", seconds = time.as_secs_f64().to_string()))
    }

    /// Says so if the program was built as another version of its language than the judge's default.
    pub fn note_on_the_version(&self) -> Option<Message> {
        let (used, usual) = self.source.as_ref()?.other_version?;
        Some(message!("other-version", used = used, usual = usual))
    }
}

impl Twin {
    pub fn text(&self) -> Message {
        let difference = self.difference.clone();
        match self.answer.trim() {
            "" => message!("twin-prints-nothing", difference = difference),
            _ => message!("twin", difference = difference, answer = excerpt(&self.answer)),
        }
    }
}

impl Failure {
    /// The words that introduce its input.
    pub fn heading(&self) -> Message {
        let key = match self.reduction {
            Reduction::Complete => "shrunk",
            Reduction::NotTried => "fails-as-it-is",
            Reduction::CutShort => "shrinking-cut-short",
            Reduction::Stuck => "shrinking-stuck",
            Reduction::Unrepeatable => "shrinking-unrepeatable",
            Reduction::Costly if self.trial.verdict() == Verdict::TimeLimit => "too-slow",
            Reduction::Costly => "too-large",
            Reduction::Outgrown => "outgrown",
        };
        message!(key, size = self.trial.size.to_string(), case = &self.origin)
    }

    /// What came in place of an answer; `None` if the program printed one, right or wrong.
    pub fn in_place_of_an_answer(&self, limits: Limits) -> Option<Message> {
        let outcome = &self.trial.outcome;
        let seconds = |time: Duration| format!("{} s", time.as_millis() as f64 / 1e3);
        Some(match &outcome.ending {
            Ending::OutOfTime if outcome.time < limits.time / 2 => {
                message!("got-waiting", time = seconds(limits.idle_clock()))
            }
            Ending::OutOfTime => message!("got-no-end", time = seconds(limits.time)),
            Ending::OutOfMemory => message!("got-memory", limit = limits.memory_mb),
            Ending::OutOfStack => message!("got-overflow"),
            Ending::OutOfOutput => message!("got-flood"),
            Ending::Crashed(how) => message!("got-crash", how = how.as_str()),
            _ if outcome.tokens().next().is_none() => message!("got-nothing"),
            _ => return None,
        })
    }
}

impl Report {
    /// For a pass, how far its answers were compared, and which answers those were.
    pub fn coverage(&self) -> Option<Message> {
        let compared = self.tally.largest_compared.filter(|_| self.failure.is_none())?;
        let key = match self.answers {
            Answers::Proven => "compared-with-proof",
            Answers::OfASolver => "compared-with-solver",
            Answers::OfAReference => "compared-with-reference",
        };
        let text = message!(key, size = compared.to_string());
        let count = self.tally.different_answers();
        Some(match self.tally.answer_range {
            _ if count == 1 => message!("one-answer-tried", coverage = text),
            Some((lowest, highest)) if lowest < highest && !self.tally.has_other_answers => {
                let [lowest, highest] = [lowest, highest].map(|number| number.to_string());
                message!(
                    "answer-range-tried",
                    coverage = text,
                    count = count,
                    lowest = lowest,
                    highest = highest
                )
            }
            _ => message!("answers-tried", coverage = text, count = count),
        })
    }

    /// What the verdict does not cover, and what it rests on.
    pub fn notes(&self, settings: &Settings) -> Vec<Message> {
        let mut notes = match &self.failure {
            Some(failure) => self.notes_on_a_failure(failure),
            None => self.notes_on_a_pass(settings),
        };
        let is_named = self.failure.as_ref().is_some_and(|failure| failure.diagnosis.is_some());
        notes
            .extend((self.ran_out_of_time && !is_named).then(|| message!("experiments-cut-short")));
        notes.extend(settings.note_on_the_version());
        notes.extend(self.note_on_the_time_limit.clone());
        if self.lacks_sanitizers && !self.blind_spots.stray_accesses {
            notes.push(message!("no-sanitizers"));
        } else if self.lacks_sanitizers && self.failure.is_none() {
            notes.push(message!("few-sanitizers"));
        }
        notes.extend(settings.note_on_the_stack().filter(|_| self.may_need_stack(settings)));
        notes
    }

    /// Python's own calls take none of the system's stack since 3.11, and its exceptions have a line.
    fn may_need_stack(&self, settings: &Settings) -> bool {
        let is_python = settings.source.as_ref().is_some_and(|it| it.runtime == Runtime::CPython);
        let has_a_line = self.findings.iter().any(|finding| finding.line.is_some());
        !is_python || self.verdict() == Verdict::RuntimeError && !has_a_line
    }

    fn notes_on_a_failure(&self, failure: &Failure) -> Vec<Message> {
        let is_only_slow = matches!(failure.reduction, Reduction::Costly | Reduction::Outgrown)
            && self.verdict() == Verdict::TimeLimit
            && self.findings.iter().all(|finding| finding.kind != Kind::SlowAlgorithm);
        let is_wrong = self.verdict() == Verdict::WrongAnswer;
        let ruling = match &failure.trial.ruling {
            Some(Ruling::Wrong(Some(words))) if words.is_empty() => {
                Some(message!("checker-refuses"))
            }
            Some(Ruling::Wrong(Some(words))) => {
                Some(message!("checker-says", words = printable(words)))
            }
            Some(Ruling::Wrong(None)) => Some(message!("outside-tolerance")),
            _ => None,
        };
        let notes = [
            (is_only_slow, "other-machine"),
            (self.is_slowness_unexplained, "slowness-unexplained"),
            (is_wrong && failure.certainty == Certainty::Reference, "two-programs-disagree"),
            (failure.certainty == Certainty::TwoSolvers, "two-solvers-agree"),
            (failure.certainty == Certainty::OneSolver, "one-solver-answers"),
        ];
        let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, key)| message!(key));
        ruling.into_iter().chain(notes).collect()
    }

    fn notes_on_a_pass(&self, settings: &Settings) -> Vec<Message> {
        let tally = &self.tally;
        let cases = |count: u64| message!("cases", count = count);
        let uncompared = tally.largest_tried.filter(|_| tally.uncompared > 0);
        let notes = [
            uncompared.map(|size| {
                message!("uncompared", size = size.to_string(), cases = cases(tally.uncompared))
            }),
            (tally.refused > 0).then(|| message!("refused", cases = cases(tally.refused))),
            (!tally.skipped.is_empty()).then(|| {
                message!("skipped-by-validator", cases = cases(tally.skipped.len() as u64))
            }),
            tally.near_limit.as_ref().map(|origin| message!("near-limit", case = origin)),
            self.blind_spots.time.then(|| message!("costs-estimated")),
            tally.has_cut_the_set_short.then(|| message!("set-cut-short")),
            (!settings.explore)
                .then(|| message!(if settings.is_brief { "only-samples" } else { "only-given" })),
            self.guessed_limit.filter(|_| settings.explore).map(guessed_limits),
            (tally.outside_limits > 0).then(|| {
                message!("skipped-outside-limits", cases = cases(tally.outside_limits as u64))
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}
