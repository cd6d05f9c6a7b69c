//! Runs programs on a test set, for `grade` and for `export --against`.

pub mod against;
pub mod groups;
pub mod ledger;
pub mod marks;

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use meltgrid_judge::message;
use meltgrid_judge::{Case, Report, Role, Settings, Test, Verdict};
use meltgrid_report::{InWords, Locale};
use meltgrid_runner::Error;
use sha2::{Digest, Sha256};

use self::groups::Group;
use self::marks::{COMPILE_ERROR, Marks, NOT_GRADED};
use crate::class::Program;
use crate::machine::{self, Machine, plain_error};
use crate::options::{self, Running};
use crate::pool::Pool;
use crate::reports::stress::{Circumstances, text};
use crate::reports::{megabytes, warn_of_gaps};
use crate::subject::Subject;
use crate::{store, terminal};

/// Feedback is laid out for a window of this many characters.
const FEEDBACK_WIDTH: usize = 90;

/// A puzzle with its helpers built and its tests answered.
pub struct Grader<'a, S> {
    subject: &'a S,
    running: &'a Running,
    /// It has the helpers, and no program.
    machine: Machine,
    settings: Settings,
    pub tests: Vec<Test>,
    pub locale: Locale,
}

/// A program that is ready to run, and its settings.
struct Built {
    machine: Machine,
    settings: Settings,
}

impl<'a, S: Subject> Grader<'a, S> {
    /// Answers the given cases, or if there are none the puzzle's own set for the seed.
    pub fn new(
        subject: &'a S,
        running: &'a Running,
        given: Vec<Case<S::Input>>,
        seed: u64,
    ) -> Result<Self> {
        let (pool, bar) = (
            Rc::new(Pool::start(running.jobs)?),
            terminal::progress(10_000, "making the test set"),
        );
        let (mut machine, mut settings) = (
            Machine::new(pool, bar.clone()),
            Settings::new(running.limits(subject.limits(), None)),
        );
        settings.seed = seed;
        subject.build_helpers(&mut machine, running.reference.as_deref(), &mut settings)?;
        let set = pollster::block_on(meltgrid_judge::test_set(
            subject.problem(),
            &machine,
            &settings,
            given,
        ));
        bar.finish_and_clear();
        let set = set.map_err(plain_error)?;
        warn_of_gaps(&set);
        ensure!(!set.tests.is_empty(), "there are no cases to run");
        Ok(Self {
            subject,
            running,
            machine,
            settings,
            tests: set.tests,
            locale: options::locale_or_system(running.locale),
        })
    }

    /// How many programs can run at once.
    pub fn slots(&self) -> usize {
        meltgrid_judge::Host::slots(&self.machine)
    }

    /// A hash of all that marks depend on, besides the program.
    pub fn circumstances(&self, groups: &[Group], explains: bool) -> String {
        let (Running { time_limit, memory_limit, .. }, members) =
            (self.running, Vec::from_iter(groups.iter().map(|group| &group.tests)));
        let mut hash = Sha256::new_with_prefix(format!(
            "{} {:?} {time_limit:?} {memory_limit:?} {:?} {explains} {members:?} {}",
            env!("CARGO_PKG_VERSION"),
            self.subject.limits(),
            self.locale,
            self.subject.comparison(),
        ));
        self.tests
            .iter()
            .flat_map(|test| [&test.name, &test.input, &test.output])
            .for_each(|text| hash.update(text));
        store::hex(&hash.finalize())
    }

    /// Only an interrupt is an error: whatever else goes wrong is that program's alone.
    pub async fn marks(
        &self,
        program: &Program,
        groups: &[Group],
        explains: bool,
    ) -> Result<Marks> {
        let graded = async {
            let built = self.build(program).await?;
            let mut marks = self.run(&built, groups).await?;
            if explains && !marks.is_accepted() {
                self.explain(&built, &mut marks).await?;
            }
            anyhow::Ok(marks)
        };
        let count = self.tests.len();
        let mut marks = match graded.await.map_err(anyhow::Error::downcast::<Error>) {
            Ok(marks) => marks,
            Err(Ok(Error::Interrupted)) => return Err(Error::Interrupted.into()),
            Err(Ok(Error::Compile(errors))) => {
                let source = machine::source(&program.main, program.language, None).ok();
                let findings =
                    source.as_ref().map_or(Vec::new(), |source| source.findings_of_errors(&errors));
                let mut circumstances = self.circumstances_of(self.settings.clone());
                circumstances.settings.source = source;
                let explanation =
                    explains.then(|| plain(&text::findings(&circumstances, &findings)));
                let causes = findings.iter().map(|finding| finding.kind.name().into()).collect();
                Marks { explanation, causes, ..Marks::without_a_run(COMPILE_ERROR, errors, count) }
            }
            Err(other) => {
                let cause = other.map_or_else(|error| error, anyhow::Error::from);
                Marks::without_a_run(NOT_GRADED, format!("{cause:#}"), count)
            }
        };
        marks.forget_name(&program.main.to_string_lossy());
        marks.forget_name(&program.main.file_name().unwrap_or_default().to_string_lossy());
        Ok(marks)
    }

    async fn build(
        &self,
        Program { main, companions, language, .. }: &Program,
    ) -> Result<Built, Error> {
        let (machine, mut settings) = (self.machine.with_the_same_helpers(), self.settings.clone());
        settings.limits = self.running.limits(self.subject.limits(), Some(*language));
        let built = machine
            .add(Role::Program, machine.build(main, companions, *language, settings.limits).await?);
        settings.source = Some(machine::source(main, *language, Some(&built))?);
        Ok(Built { machine, settings })
    }

    /// Whether it passes all of some tests.
    async fn passes(&self, Built { machine, settings }: &Built, tests: &[Test]) -> Result<bool> {
        Ok(meltgrid_judge::grade(machine, settings.limits, tests)
            .await
            .map_err(plain_error)?
            .passed()
            == tests.len())
    }

    /// Searches as `stress` does, for so long.
    async fn search(
        &self,
        Built { machine, settings }: &Built,
        budget: Duration,
    ) -> Result<Report<S::Input>> {
        let mut settings = settings.clone();
        settings.budget = budget;
        meltgrid_judge::stress(self.subject.problem(), machine, &settings, Vec::new())
            .await
            .map_err(plain_error)
    }

    /// The tests that some inputs make.
    async fn tests_of(&self, cases: Vec<Case<S::Input>>) -> Result<Vec<Test>> {
        let set =
            meltgrid_judge::test_set(self.subject.problem(), &self.machine, &self.settings, cases);
        Ok(set.await.map_err(plain_error)?.tests)
    }

    async fn run(&self, Built { machine, settings }: &Built, groups: &[Group]) -> Result<Marks> {
        let grade = async |tests| {
            meltgrid_judge::grade(machine, settings.limits, tests).await.map_err(plain_error)
        };
        let mut all = grade(&self.tests[..]).await?;
        // After time-outs some tests are left out. A group must not lose its points to those of another group, so
        // its own are run until one of them fails.
        for Group { tests, .. } in groups {
            for &index in tests {
                let has_failed = tests
                    .iter()
                    .any(|&test| all.verdicts[test].is_some_and(|it| it != Verdict::Accepted));
                if all.verdicts[index].is_none() && !has_failed {
                    let one = grade(&self.tests[index..=index]).await?;
                    (all.time, all.memory_bytes) =
                        (all.time.max(one.time), all.memory_bytes.max(one.memory_bytes));
                    all.verdicts[index] = one.verdicts[0];
                }
            }
        }
        let stack = machine
            .stack_shortfall(settings.limits)
            .filter(|_| all.verdicts.contains(&Some(Verdict::RuntimeError)));
        let version = settings.source.as_ref().and_then(|source| source.other_version);
        let version =
            version.map(|(used, usual)| message!("other-version", used = used, usual = usual));
        Ok(Marks {
            verdict: all
                .first_failure()
                .map_or(Verdict::Accepted, |(_, verdict)| verdict)
                .name()
                .into(),
            verdicts: all
                .verdicts
                .iter()
                .map(|verdict| verdict.map(|verdict| verdict.name().into()))
                .collect(),
            seconds: Some(all.time.as_secs_f64()),
            megabytes: Some(megabytes(all.memory_bytes)),
            warnings: stack
                .into_iter()
                .chain(version)
                .map(|note| note.text(Locale::English))
                .collect(),
            ..Marks::default()
        })
    }

    /// Shrinks the smallest test that it failed, and looks for the cause. The marks stand whatever comes of that.
    async fn explain(&self, Built { machine, settings }: &Built, marks: &mut Marks) -> Result<()> {
        // A wrong answer says more than a time-out does.
        let is_time_out =
            |index: usize| marks.verdicts[index].as_deref() == Some(Verdict::TimeLimit.name());
        let failed = (0..self.tests.len()).filter(|&index| marks.fails(index));
        let first = failed.min_by_key(|&index| (is_time_out(index), self.tests[index].size.area()));
        let cases =
            Vec::from_iter(first.and_then(|index| self.tests[index].case(self.subject.problem())));
        let mut circumstances = self.circumstances_of(settings.clone());
        circumstances.settings.explore = false;
        let explained = async {
            let stress = meltgrid_judge::stress(
                self.subject.problem(),
                machine,
                &circumstances.settings,
                cases,
            );
            let report = stress.await.map_err(plain_error)?;
            let opinion = report
                .failure
                .as_ref()
                .map(|failure| self.subject.second_opinion(&failure.trial.input));
            anyhow::Ok((opinion.transpose()?.flatten(), report))
        };
        let explanation = match explained.await {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Interrupted)) => {
                return Err(error);
            }
            Err(error) => {
                message!("feedback-unexplained", cause = format!("{error:#}")).text(self.locale)
            }
            Ok((_, Report { failure: None, .. })) => {
                message!("feedback-unrepeated").text(self.locale)
            }
            Ok((opinion, report)) => {
                circumstances.second_opinion = opinion;
                let mistakes = report
                    .failure
                    .iter()
                    .flat_map(|failure| &failure.diagnosis)
                    .flat_map(|found| found.mistakes.iter().map(|&(name, _)| name.to_owned()));
                marks.causes = mistakes
                    .chain(report.findings.iter().map(|finding| finding.kind.name().into()))
                    .collect();
                let picture = |input: &S::Input, has_a_line| {
                    self.subject.picture(input, has_a_line, FEEDBACK_WIDTH, self.locale)
                };
                let is_left_out = report
                    .failure
                    .as_ref()
                    .is_some_and(|failure| !text::shows_input(&circumstances, failure));
                let case =
                    first.filter(|_| is_left_out).map(|index| self.tests[index].name.as_str());
                let where_to_look =
                    case.map(|case| message!("feedback-too-large", case = case).text(self.locale));
                plain(&text::body(&circumstances, &report, picture))
                    + &where_to_look.map_or(String::new(), |text| format!("\n{text}"))
            }
        };
        marks.explanation = Some(explanation);
        Ok(())
    }

    fn circumstances_of(&self, settings: Settings) -> Circumstances {
        Circumstances::new(self.subject.name(), settings, self.locale, FEEDBACK_WIDTH)
    }
}

/// The text without its colours.
fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
