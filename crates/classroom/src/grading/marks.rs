//! How one program did, in a form that can be kept, and shared between identical programs.

use meltgrid_judge::Verdict;
use meltgrid_judge::grading::{Group, score};
use serde::{Deserialize, Serialize};

/// Stands for the program's file in every text, so that nobody reads the name of a classmate with the same program.
const OWN_FILE: &str = "\u{1}";

#[derive(Clone, Serialize, Deserialize)]
pub struct Marks {
    /// That of the first test that failed, or why none was run.
    pub verdict: Verdict,
    /// The verdict on each test; `None` if it was not run to its end.
    pub verdicts: Vec<Option<Verdict>>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    /// The compiler's errors, or why it could not be graded.
    pub error: Option<String>,
    pub warnings: Vec<String>,
    pub explanation: Explanation,
}

/// It is empty if there is nothing to say, or nobody asked.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Explanation {
    /// The smallest failing input and the findings, as `stress` prints them.
    pub text: String,
    /// The names of the mistakes and the findings in that.
    pub causes: Vec<String>,
}

impl Marks {
    /// The marks of a program that never ran on any of so many tests.
    pub fn without_a_run(verdict: Verdict, error: String, tests: usize) -> Self {
        Self {
            verdict,
            verdicts: vec![None; tests],
            seconds: None,
            megabytes: None,
            error: Some(error),
            warnings: Vec::new(),
            explanation: Explanation::default(),
        }
    }

    /// The verdict as `grade` names it.
    pub fn verdict_name(&self) -> &'static str {
        if self.is_graded() { self.verdict.name() } else { "not-graded" }
    }

    pub fn is_graded(&self) -> bool {
        self.verdict != Verdict::NotJudged
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// How many tests it passed.
    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Accepted)).count()
    }

    pub fn fails(&self, test: usize) -> bool {
        self.verdicts[test].is_some_and(|verdict| verdict != Verdict::Accepted)
    }

    /// Out of 100; `None` if it was not graded.
    pub fn score(&self, groups: &[Group]) -> Option<f64> {
        self.is_graded().then(|| score(groups, &self.verdicts))
    }

    /// Takes a name of the program's file out of its texts.
    pub fn forget_name(&mut self, name: &str) {
        let is_whole = |text: &str, at: usize| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + name.len()..].starts_with(char::is_alphanumeric)
        };
        for text in self.error.iter_mut().chain([&mut self.explanation.text]) {
            let places =
                text.match_indices(name).map(|(at, _)| at).filter(|&at| is_whole(text, at));
            for at in Vec::from_iter(places).into_iter().rev() {
                text.replace_range(at..at + name.len(), OWN_FILE);
            }
        }
    }

    /// The marks as they read for one row: errors name its `file`, and findings just that file's `name`.
    pub fn named(mut self, file: &str, name: &str) -> Self {
        self.error = self.error.map(|error| error.replace(OWN_FILE, file));
        self.explanation.text = self.explanation.text.replace(OWN_FILE, name);
        self
    }
}
