//! The results of a class, and what every form of them needs.

use meltgrid_judge::grading::{Group, Test};
use meltgrid_judge::{Message, message};
use meltgrid_report::{InWords, Locale};

use crate::class::{Account, Member};
use crate::grading::{Entry, Marks};

pub struct Results<'a> {
    pub puzzle: String,
    pub tests: &'a [Test],
    pub groups: &'a [Group],
    pub rows: Vec<Row<'a>>,
    pub locale: Locale,
    pub is_confined: bool,
    /// The files and folders that are nobody's.
    pub unused: &'a [String],
}

pub struct Row<'a> {
    pub student: &'a str,
    pub member: &'a Member,
    pub account: Option<&'a Account>,
    pub file: &'a str,
    pub passed_over: &'a [String],
    pub marks: Marks,
    /// Why there was no program, in any language.
    lack: Option<&'a Message>,
}

impl<'a> Row<'a> {
    pub fn new(entry: &'a Entry, marks: Marks) -> Self {
        let Entry { student, file, passed_over, program, account, .. } = entry;
        let marks = marks.named(file, last_part(file));
        Self {
            student: &student.name,
            member: student,
            account: account.as_ref(),
            file,
            passed_over,
            marks,
            lack: program.as_ref().err(),
        }
    }

    /// The compiler's errors, or why it could not be graded.
    pub(super) fn error(&self, locale: Locale) -> Option<String> {
        self.lack.map(|lack| lack.text(locale)).or(self.marks.error.clone())
    }

    /// The line of the error that says the most.
    pub(super) fn short_error(&self, locale: Locale) -> Option<String> {
        let error = self.error(locale)?;
        let telling = error
            .lines()
            .find(|line| line.contains("rror") || line.contains("undefined reference"));
        telling.or(error.lines().next()).map(String::from)
    }
}

impl Results<'_> {
    /// The score of each person on the roster who has one.
    pub fn scores_on_the_roster(&self) -> Vec<(usize, f64)> {
        self.rows
            .iter()
            .filter_map(|row| row.member.person.zip(row.marks.score(self.groups)))
            .collect()
    }

    /// How many rows are accepted.
    pub(super) fn accepted(&self) -> usize {
        self.rows.iter().filter(|row| row.marks.is_accepted()).count()
    }

    /// A usual group's name in the report's language, or a teacher's as it is.
    pub(super) fn group_name(&self, group: &Group) -> String {
        message!("group", name = group.name.as_str()).text(self.locale)
    }

    pub(super) fn first_failure(&self, row: &Row) -> Option<&str> {
        (0..self.tests.len())
            .find(|&test| row.marks.fails(test))
            .map(|test| self.tests[test].name.as_str())
    }

    pub(super) fn not_run(&self, row: &Row) -> Vec<&str> {
        let tests = self.tests.iter().zip(&row.marks.verdicts);
        tests.filter(|(_, verdict)| verdict.is_none()).map(|(test, _)| test.name.as_str()).collect()
    }

    /// Empty for a row that was not graded.
    pub(super) fn score(&self, row: &Row) -> String {
        row.marks.score(self.groups).map_or(String::new(), |score| score.to_string())
    }
}

pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(['/', std::path::MAIN_SEPARATOR]).next().unwrap_or(path)
}
