//! Makes the rows of the marks: picks each student's program, or says why there is none.

use futures_util::{StreamExt, TryStreamExt, stream};
use meltgrid_grid::printable;
use meltgrid_judge::grading::{Samples, Showing, Test};
use meltgrid_judge::{Error, Host, Judged, Message, message};
use meltgrid_report::style::shown;

use super::candidates::Candidates;
use super::grader::Grader;
use super::program::{Entry, Program};
use crate::class::{Class, Source, Student, Work};
use crate::event::{Event, some_of};

/// What one row of a student's is about.
#[derive(Clone)]
struct Choice {
    file: String,
    program: Result<Program, Message>,
    passed_over: Vec<String>,
}

impl Grader<'_> {
    /// Of the tests, only the samples are looked at.
    pub fn entries(&self, class: &Class, tests: &[Test]) -> Judged<Vec<Entry>> {
        let may_need_runs = |work: &Work| work.sources.len() > 1 || !work.troubles.is_empty();
        let samples = &if class.students.iter().any(|student| may_need_runs(&student.work)) {
            pollster::block_on(Samples::of(self.task, &self.machine, &self.settings, tests))?
        } else {
            Samples::default()
        };
        let total = class.students.len();
        let choices =
            stream::iter(class.students.iter().enumerate()).map(async |(done, student)| {
                (self.listener)(Event::Progress {
                    done,
                    total,
                    label: "finding the programs".into(),
                });
                // Only an interrupt is an error: whatever else goes wrong is that student's alone.
                match self.choose(student, samples).await {
                    Err(Error::Interrupted) => Err(Error::Interrupted),
                    Err(other) => {
                        Ok(vec![without_a_program(student, cannot_open(other.to_string()))])
                    }
                    chosen => chosen,
                }
            });
        let choices: Vec<Vec<Choice>> =
            pollster::block_on(choices.buffered(4 * self.machine.slots()).try_collect())?;

        let mut entries = Vec::new();
        for (student, choices) in class.students.iter().zip(choices) {
            for member in &student.members {
                entries.extend(choices.iter().cloned().map(|choice| Entry {
                    student: member.clone(),
                    account: student.account.clone(),
                    is_aside: student.may_have_none && choice.program.is_err(),
                    file: choice.file,
                    program: choice.program,
                    passed_over: choice.passed_over,
                }));
            }
        }
        Ok(entries)
    }

    async fn choose(&self, student: &Student, samples: &Samples) -> Judged<Vec<Choice>> {
        let work = &student.work;
        let mut candidates = Candidates::new(self, samples, work).await?;
        let files = candidates.unloaded().await?;
        if files.is_empty() {
            return Ok(vec![without_a_program(student, lack(work))]);
        }
        self.warn_of_withheld(work).await?;
        let mut chosen = if student.is_by_program {
            candidates.without_idle_parts(files.clone()).await?
        } else {
            vec![candidates.best(&files).await?]
        };
        if !work.troubles.is_empty() {
            // What could not be read may be the program, unless this one shows that it is.
            if !student.is_by_program && candidates.showing(chosen[0]).await? < Showing::Reads {
                return Ok(vec![without_a_program(student, lack(work))]);
            }
            let troubles = some_of(work.troubles.iter());
            self.warn(printable(&format!(
                "{}: graded without {troubles}",
                student.members[0].name
            )));
        }

        let label = |file: &usize| work.sources[*file].label.clone();
        let others = files.iter().filter(|file| !student.is_by_program && !chosen.contains(file));
        let passed_over = Vec::from_iter(others.map(label).chain(work.superseded.iter().cloned()));
        chosen.sort_by_key(label);
        let choice = |file: &usize| Choice {
            file: label(file),
            program: Ok(Program::new(candidates.sources(*file, chosen.len() > 1))),
            passed_over: passed_over.clone(),
        };
        Ok(chosen.iter().map(choice).collect())
    }

    async fn warn_of_withheld(&self, work: &Work) -> Judged<()> {
        if work.withheld.is_empty() {
            return Ok(());
        }
        let own = work.sources.iter().map(|source| &source.path);
        let files = Vec::from_iter(work.withheld.iter().chain(own).chain(&work.shared).cloned());
        let survey = self.machine.survey(files).await?;
        for (source, file) in work.sources.iter().zip(work.withheld.len()..) {
            for missed in
                survey.parts_of(file).into_iter().filter_map(|part| work.withheld.get(part))
            {
                self.warn(format!(
                    "{} is built without {}, which may be someone else's work; if both are one student's, \
                     put them in a folder of that student's own, and grade the folder above it",
                    printable(&source.label),
                    shown(missed)
                ));
            }
        }
        Ok(())
    }
}

fn without_a_program(student: &Student, why: Message) -> Choice {
    Choice { file: student.first_file.clone(), program: Err(why), passed_over: Vec::new() }
}

fn lack(work: &Work) -> Message {
    let sources = work.sources.iter().map(Source::name);
    let files = Vec::from_iter(work.others.iter().map(String::as_str).chain(sources));
    match work.troubles.first() {
        Some(trouble) => cannot_open(trouble.clone()),
        None if files.is_empty() => message!("nothing-handed-in"),
        None => message!("no-program-handed-in", files = some_of(files.iter())),
    }
}

fn cannot_open(cause: String) -> Message {
    message!("cannot-open-submission", cause = cause)
}
