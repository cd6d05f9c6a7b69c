//! Marks every program of a class.

use std::collections::{HashMap, HashSet};
use std::fs;

use futures_util::{StreamExt, stream};
use meltgrid_grid::printable;
use meltgrid_judge::grading::{Group, Test};
use meltgrid_judge::{Error, Host, Judged, Language, Verdict};
use meltgrid_report::style::{counted, megabytes};
use meltgrid_report::{InWords, Locale};
use sha2::{Digest, Sha256};

use super::grader::{Built, Grader};
use super::program::{Entry, Program};
use super::{Ledger, Marks, feedback};
use crate::event::Event;
use crate::files::hex;

/// All that marks depend on, besides the program.
pub struct Marking<'a> {
    pub grader: &'a Grader<'a>,
    pub tests: &'a [Test],
    pub groups: &'a [Group],
    /// Whether each failure is shrunk and explained.
    pub explains: bool,
    pub locale: Locale,
}

impl Marking<'_> {
    /// The ledger of an earlier run of just this marking, or else an empty one.
    pub fn ledger(&self) -> Ledger {
        let facts = self.grader.task.facts();
        let limits = Vec::from_iter(Language::all().map(self.grader.limits_for));
        let members = Vec::from_iter(self.groups.iter().map(|group| &group.tests));
        let checker = facts.helpers.checker.as_ref().map(|path| fs::read(path).ok());
        let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        hash.update(format!(
            "{:?}",
            (limits, members, checker, facts.tolerance, self.explains, self.locale)
        ));
        // A mark that a program earned with the teacher's rights must not be kept when it is confined.
        hash.update([u8::from(self.grader.settings.is_confined)]);
        for text in self.tests.iter().flat_map(|test| [&test.name, &test.input, &test.output]) {
            hash.update(text);
        }
        Ledger::open(&hex(&hash.finalize()))
    }

    /// The marks of each entry. Identical programs are run once, and those in the ledger not at all.
    pub fn mark_all(&self, entries: &[Entry], ledger: &mut Ledger) -> Judged<Vec<Marks>> {
        let key_of =
            |index: usize, program: &Program| program.identity.clone().unwrap_or(index.to_string());
        let mut known = HashMap::new();
        let mut jobs: Vec<(String, &Entry, &Program)> = Vec::new();
        let mut planned = HashSet::new();
        for (index, entry) in entries.iter().enumerate() {
            let Ok(program) = &entry.program else { continue };
            let key = key_of(index, program);
            if let Some(marks) = ledger.earlier(&key) {
                known.insert(key, marks.clone());
            } else if planned.insert(key.clone()) {
                jobs.push((key, entry, program));
            }
        }
        let listener = self.grader.listener;
        if !known.is_empty() {
            let programs = counted(known.len(), "program");
            listener(Event::Note(format!(
                "going on from a run that was cut short, which graded {programs}"
            )));
        }

        let total = jobs.len();
        listener(Event::Progress { done: 0, total, label: "grading".into() });
        // In a large class each program has one job, so it is never kept waiting for two time-outs at once.
        let runs = stream::iter(jobs).map(async |(key, entry, program)| {
            (key, entry, program, self.mark(program, total).await)
        });
        let mut runs = runs.buffer_unordered(self.grader.machine.slots());
        let mut done = 0;
        while let Some((key, entry, program, marks)) = pollster::block_on(runs.next()) {
            let marks = marks?;
            if program.identity.is_some() && marks.is_graded() {
                ledger.add(&key, &marks, listener);
            }
            known.insert(key, marks);
            done += 1;
            let label = format!("{done} of {total}: {}", printable(&entry.student.name));
            listener(Event::Progress { done, total, label });
        }

        let marks_of = |(index, entry): (usize, &Entry)| match &entry.program {
            Ok(program) => known[&key_of(index, program)].clone(),
            Err(why) => Marks::without_a_run(
                Verdict::NotJudged,
                why.text(Locale::English),
                self.tests.len(),
            ),
        };
        Ok(entries.iter().enumerate().map(marks_of).collect())
    }

    /// Only an interrupt is an error: whatever else goes wrong is that program's alone.
    async fn mark(&self, program: &Program, among: usize) -> Judged<Marks> {
        let (built, result) = self.grader.build(&program.sources, among).await;
        let result = match result {
            Ok(()) => self.run(&built).await,
            Err(error) => Err(error),
        };
        let mut marks = match result {
            Ok(marks) => marks,
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(Error::Compile(errors)) => {
                let explanation = feedback::of_errors(&built.settings, &errors, self.locale);
                Marks {
                    explanation,
                    ..Marks::without_a_run(Verdict::CompileError, errors, self.tests.len())
                }
            }
            Err(other) => {
                Marks::without_a_run(Verdict::NotJudged, other.to_string(), self.tests.len())
            }
        };
        marks.forget_name(&program.sources.main.to_string_lossy());
        marks.forget_name(&program.sources.main.file_name().unwrap_or_default().to_string_lossy());
        Ok(marks)
    }

    async fn run(&self, built: &Built) -> Judged<Marks> {
        let grade = self.grader.grade(built, self.tests, self.groups).await?;
        let has_crashed = grade.verdicts.contains(&Some(Verdict::RuntimeError));
        let stack = built.settings.note_on_the_stack().filter(|_| has_crashed);
        let has_timed_out = grade.verdicts.contains(&Some(Verdict::TimeLimit));
        let limit = built
            .settings
            .note_on_the_time_limit(self.grader.task.facts())
            .filter(|_| has_timed_out);
        let notes = stack.into_iter().chain(limit).chain(built.settings.note_on_the_version());
        let refusal = grade
            .refused
            .map(|of| format!("it failed a case on which it was refused {}", of.in_english()));
        let mut marks = Marks {
            verdict: grade.verdict(),
            verdicts: grade.verdicts,
            seconds: Some(grade.time.as_secs_f64()),
            megabytes: Some(megabytes(grade.memory_bytes)),
            error: None,
            warnings: notes.map(|note| note.text(Locale::English)).chain(refusal).collect(),
            explanation: Default::default(),
        };
        if let Some(test) = self.most_telling_failure(&marks).filter(|_| self.explains) {
            marks.explanation =
                feedback::of_failure(self.grader.task, built, test, self.locale).await?;
        }
        Ok(marks)
    }

    /// The smallest test that was failed. A wrong answer says more than a time-out does.
    fn most_telling_failure(&self, marks: &Marks) -> Option<&Test> {
        let is_time_out = |index: usize| marks.verdicts[index] == Some(Verdict::TimeLimit);
        let failed = (0..self.tests.len()).filter(|&index| marks.fails(index));
        let first =
            failed.min_by_key(|&index| (is_time_out(index), self.tests[index].size.area()))?;
        Some(&self.tests[first])
    }
}
