//! A puzzle with its helpers built and its tests answered.

use anyhow::{Result, ensure};
use meltgrid_judge::grading::{self, Grade, Group, Test, TestSet};
use meltgrid_judge::{Judged, Language, Limits, Settings, guessed_limits};
use meltgrid_report::style::counted;
use meltgrid_report::{InWords, Locale};
use meltgrid_runner::{Machine, Sources};
use meltgrid_verify::task::{Case, Task};

use crate::event::{Event, Listener};

pub struct Grader<'a> {
    pub task: &'a dyn Task,
    /// It has the helpers, and no program.
    pub machine: Machine,
    pub settings: Settings,
    /// The limits for a program in each language.
    pub limits_for: &'a dyn Fn(Language) -> Limits,
    pub listener: Listener<'a>,
}

/// A program with a machine of its own, and its settings.
pub struct Built {
    pub machine: Machine,
    pub settings: Settings,
}

impl Grader<'_> {
    /// Answers the given cases, or if there are none the puzzle's own set for the settings' seed.
    pub fn test_set(&self, given: Vec<Case>) -> Result<Vec<Test>> {
        let facts = self.task.facts();
        let is_own = given.is_empty();
        let set = pollster::block_on(self.answer(given))?;
        for origin in &set.skipped {
            self.warn(format!("skipped {}, which the validator refuses", origin.name));
        }
        if let Some(smallest) =
            set.unanswered.iter().map(|it| it.size).min_by_key(|size| size.area())
        {
            let cases = counted(set.unanswered.len(), "case");
            self.warn(format!(
                "left out {cases} from {smallest} up, for which the reference is too slow"
            ));
        }
        ensure!(!set.tests.is_empty(), "there are no cases to run");
        if is_own && facts.has_guessed_limits {
            self.warn(guessed_limits(facts.largest_size).text(Locale::English));
        }
        Ok(set.tests)
    }

    /// `are_given` says that the tests are a teacher's files.
    pub fn groups(
        &self,
        tests: &[Test],
        are_given: bool,
        weights: &[(String, f64)],
    ) -> Result<Vec<Group>> {
        let groups = grading::grouped(self.task.facts(), tests, are_given, weights)
            .map_err(anyhow::Error::msg)?;
        for group in groups.iter().filter(|group| tests.len() > 1 && group.has_one_answer(tests)) {
            let name = &group.name;
            self.warn(format!("all cases of the group `{name}` have one answer, so printing just that earns its points"));
        }
        Ok(groups)
    }

    pub(super) async fn answer(&self, given: Vec<Case>) -> Judged<TestSet> {
        grading::test_set(self.task, &self.machine, &self.settings, given).await
    }

    /// The second part says whether it built. Its settings have its source either way. `among` is how many
    /// programs run side by side.
    pub(super) async fn build(&self, sources: &Sources, among: usize) -> (Built, Judged<()>) {
        let machine = self.machine.with_the_same_helpers(among);
        let mut settings = self.settings.clone();
        settings.limits = (self.limits_for)(sources.language);
        let result = machine.use_source(sources.clone(), &mut settings).await;
        (Built { machine, settings }, result)
    }

    pub(super) async fn grade(
        &self,
        built: &Built,
        tests: &[Test],
        groups: &[Group],
    ) -> Judged<Grade> {
        grading::grade(self.task, &built.machine, &built.settings, tests, groups).await
    }

    pub(super) fn warn(&self, text: String) {
        (self.listener)(Event::Warning(text));
    }
}
