//! A stress test's report for people: the verdict, the cause, and then the evidence.

use std::cell::RefCell;
use std::fmt::Display;

use meltgrid_grid::printable;
use meltgrid_judge::{Failure, Finding, Origin, Reduction, Report, Tally, Verdict, is_small};
use meltgrid_judge::{Message, message};
use meltgrid_report::InWords;
use unicode_width::UnicodeWidthStr;

use super::{Circumstances, Obstacle, notes};
use crate::input::shown;
use crate::reports::{excerpt, megabytes, padded, visible};
use crate::terminal::{BAD, FAINT, GOOD, duration, styled};

const LABEL_WIDTH: usize = 10;

/// Draws an input. It is also told whether a finding points at a line of the program.
pub trait Picture<Input>: Fn(&Input, bool) -> Option<String> {}
impl<Input, F: Fn(&Input, bool) -> Option<String>> Picture<Input> for F {}

pub fn of_report<Input: Display>(
    circumstances: &Circumstances,
    report: &Report<Input>,
    picture: impl Picture<Input>,
) -> String {
    let page = Page::new(circumstances);
    let style = if report.failure.is_some() { BAD } else { GOOD };
    let verdict = styled(style, page.text(&message!(report.verdict().name())));
    let (cases, seed) =
        (message!("cases", count = report.cases()), circumstances.settings.seed.to_string());
    page.line(page.text(&message!("headline", verdict = verdict, cases = cases, seed = seed)));
    page.lines.borrow_mut().push_str(&body(circumstances, report, picture));
    if let (Some(path), Some(replay)) = (&circumstances.path, &circumstances.replay) {
        page.line("");
        page.field("label-saved", &shown(path));
        page.field("label-replay", &printable(replay));
    }
    page.lines.into_inner()
}

/// The report without its headline, and without the place where the failure was saved.
pub fn body<Input: Display>(
    circumstances: &Circumstances,
    report: &Report<Input>,
    picture: impl Picture<Input>,
) -> String {
    let page = Page::new(circumstances);
    match &report.failure {
        None => {
            report.coverage().iter().for_each(|text| page.paragraph("label-answers", text));
            page.costs(&report.tally);
            page.findings(&report.findings);
        }
        Some(failure) => {
            if failure.diagnosis.is_some() || !report.findings.is_empty() {
                page.line("");
            }
            if let Some(diagnosis) = &failure.diagnosis {
                let explanation = page.wrapped(&diagnosis.text(circumstances.locale));
                page.field("label-mistake", &format!("{}\n{explanation}", diagnosis.names()));
            }
            page.findings(&report.findings);
            page.failure(failure, report.tally.passed);
        }
    }
    notes(circumstances, report).iter().for_each(|note| page.paragraph("label-note", note));

    let has_a_line = report.findings.iter().any(|finding| finding.line.is_some());
    let trial = report.failure.as_ref().map(|failure| &failure.trial);
    let drawn = trial.filter(|trial| is_small(trial.size) && trial.size.rows <= 20);
    if let Some(picture) = drawn.and_then(|trial| picture(&trial.input, has_a_line)) {
        page.lines.borrow_mut().push_str(&format!("\n{picture}"));
    }
    page.lines.into_inner()
}

/// A larger input is printed if it was saved nowhere.
pub fn shows_input<Input>(circumstances: &Circumstances, failure: &Failure<Input>) -> bool {
    let size = failure.trial.size;
    is_small(size) && size.rows <= 40 || circumstances.path.is_none() && size.area() < 10_000
}

pub fn findings(circumstances: &Circumstances, findings: &[Finding]) -> String {
    let page = Page::new(circumstances);
    page.findings(findings);
    page.lines.into_inner()
}

/// The compiler's own words, or the cause, have gone to standard error.
pub fn of_obstacle(circumstances: &Circumstances, obstacle: &Obstacle) -> String {
    let page = Page::new(circumstances);
    match obstacle {
        Obstacle::DoesNotCompile(_, findings) => {
            page.line(styled(BAD, page.text(&message!("compile-error"))));
            page.findings(findings);
        }
        Obstacle::NotJudged { at_fault, .. } => {
            page.line(page.text(&message!("not-judged")));
            page.paragraph("label-note", &message!("not-judged-why", culprit = *at_fault));
        }
    }
    page.lines.into_inner()
}

struct Page<'a> {
    circumstances: &'a Circumstances,
    lines: RefCell<String>,
}

impl<'a> Page<'a> {
    fn new(circumstances: &'a Circumstances) -> Self {
        Self { circumstances, lines: RefCell::default() }
    }

    fn line(&self, text: impl Display) {
        self.lines.borrow_mut().push_str(&format!("{text}\n"));
    }

    fn width(&self) -> usize {
        self.circumstances.width.clamp(40, 100)
    }

    /// Korean is broken at its spaces too, as it is written.
    fn wrapped(&self, text: &str) -> String {
        textwrap::fill(text, self.width() - LABEL_WIDTH)
    }

    fn paragraph(&self, label: &str, message: &Message) {
        self.field(label, &self.wrapped(&self.text(message)));
    }

    fn text(&self, message: &Message) -> String {
        message.text(self.circumstances.locale)
    }

    fn field(&self, label: &str, value: &str) {
        let label = padded(&self.text(&message!(label)), LABEL_WIDTH);
        self.line(format_args!("{label}{}", value.replace('\n', &format!("\n{:LABEL_WIDTH$}", ""))))
    }

    fn costs(&self, tally: &Tally) {
        let limits = self.circumstances.settings.limits;
        let highest = |label: &str, used: String, limit: String, origin: &Origin| {
            self.field(
                label,
                &self.wrapped(&printable(&self.text(&message!(
                    "highest",
                    used = used,
                    limit = limit,
                    case = origin.text()
                )))),
            )
        };
        if let Some((time, origin)) = &tally.highest_time {
            highest("label-time", duration(*time), duration(limits.time), origin);
        }
        if let Some((bytes, origin)) = &tally.highest_memory {
            highest(
                "label-memory",
                format!("{:.1} MB", megabytes(*bytes)),
                format!("{} MB", limits.memory_mb),
                origin,
            );
        }
    }

    fn findings(&self, findings: &[Finding]) {
        for finding in findings {
            let mut text = format!(
                "{}\n{}",
                finding.kind.name(),
                self.wrapped(&printable(&self.text(&finding.text)))
            );
            if let (Some(number), Some(source)) =
                (finding.line, &self.circumstances.settings.source)
            {
                let place = styled(FAINT, format!("{}:{number}:", printable(&source.name)));
                text += &format!(
                    "\n{place} {}",
                    excerpt(source.line(number).unwrap_or_default().trim())
                );
            }
            self.field("label-finding", &text);
        }
    }

    fn failure<Input: Display>(&self, failure: &Failure<Input>, passed: u64) {
        let trial = &failure.trial;
        self.line("");
        if matches!(failure.reduction, Reduction::Costly | Reduction::Outgrown) && passed > 0 {
            self.line(
                self.text(&message!("right-so-far", cases = message!("cases", count = passed))),
            );
        }
        self.line(format_args!(
            "{}\n",
            textwrap::fill(&self.text(&failure.heading()), self.width())
        ));
        if let Some(twin) = &failure.twin {
            self.side_by_side(&trial.input.to_string(), &twin.input.to_string());
        } else if shows_input(self.circumstances, failure) {
            self.line(&trial.input);
        }

        let expected = trial
            .expected
            .as_deref()
            .map_or_else(|| self.text(&message!("expected-unknown")), excerpt);
        self.field("label-expected", &expected);
        let got = match failure.in_place_of_an_answer(self.circumstances.settings.limits) {
            Some(words) => self.text(&words),
            None => visible(&excerpt(&trial.outcome.stdout)),
        };
        self.field("label-got", &got);
        if let Some(expected) = trial
            .expected
            .as_deref()
            .filter(|_| trial.verdict() == Verdict::WrongAnswer && trial.is_compared_exactly())
        {
            self.first_difference(expected, &trial.outcome.stdout);
        }
        if !failure.stderr.trim().is_empty() {
            self.field("label-stderr", &excerpt(&failure.stderr));
        }
        if let Some(twin) = &failure.twin {
            let text = message!(
                "twin",
                difference = twin.difference.clone(),
                answer = excerpt(&twin.answer)
            );
            self.field("label-twin", &self.wrapped(&self.text(&text)));
        }
    }

    /// The failing input and its twin, one below the other if they are too wide.
    fn side_by_side(&self, failing: &str, twin: &str) {
        let width = |text: &str| text.lines().map(UnicodeWidthStr::width).max().unwrap_or(0);
        let [fails, passes] = ["twin-fails", "twin-passes"].map(|key| self.text(&message!(key)));
        let left = width(failing).max(width(&fails)) + 6;
        if left + width(twin) > self.width() {
            return self.line(format_args!("{failing}\n{}\n{twin}", styled(FAINT, passes)));
        }
        self.line(styled(FAINT, padded(&fails, left) + &passes));
        let mut failing = failing.lines();
        for line in twin.lines() {
            self.line(format_args!("{}{line}", padded(failing.next().unwrap_or_default(), left)));
        }
        self.line("")
    }

    /// A long output is shown in part, which may leave out the place that matters.
    fn first_difference(&self, expected: &str, got: &str) {
        let pairs = expected.split_ascii_whitespace().zip(got.split_ascii_whitespace());
        match (1_usize..).zip(pairs).find(|(_, (expected, got))| expected != got) {
            Some((place, (wanted, found))) if expected.split_ascii_whitespace().count() > 8 => {
                let text = message!(
                    "first-difference",
                    place = place,
                    expected = excerpt(wanted),
                    got = excerpt(found)
                );
                self.field("label-note", &self.text(&text))
            }
            _ => {}
        }
    }
}
