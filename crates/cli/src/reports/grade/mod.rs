//! What `grade` says: a table, JSON, a spreadsheet, feedback for each student, and a page for the teacher.

pub mod csv;
pub mod feedback;
pub mod html;
pub mod json;
pub mod table;

use meltgrid_judge::Test;
use meltgrid_judge::{Message, message};
use meltgrid_report::{InWords, Locale};

use crate::class::Entry;
use crate::grading::groups::Group;
use crate::grading::marks::Marks;

pub struct Results<'a> {
    pub puzzle: String,
    pub tests: &'a [Test],
    pub groups: &'a [Group],
    pub rows: Vec<Row<'a>>,
    pub locale: Locale,
}

pub struct Row<'a> {
    pub student: &'a str,
    pub file: &'a str,
    pub passed_over: &'a [String],
    pub marks: Marks,
    /// Why there was no program, in any language.
    lack: Option<&'a Message>,
}

impl<'a> Row<'a> {
    pub fn new(
        Entry { student, file, passed_over, program, .. }: &'a Entry,
        marks: &Marks,
    ) -> Self {
        Self {
            student,
            file,
            passed_over,
            marks: marks.named(file, last_part(file)),
            lack: program.as_ref().err(),
        }
    }

    fn passed(&self) -> usize {
        (0..self.marks.verdicts.len()).filter(|&test| self.marks.passes(test)).count()
    }

    /// The compiler's errors, or why it could not be graded.
    fn error(&self, locale: Locale) -> Option<String> {
        self.lack.map(|lack| lack.text(locale)).or(self.marks.error.clone())
    }

    /// The line of the error that says the most.
    fn short_error(&self, locale: Locale) -> Option<String> {
        let error = self.error(locale)?;
        let telling = error
            .lines()
            .find(|line| line.contains("rror") || line.contains("undefined reference"));
        telling.or(error.lines().next()).map(String::from)
    }
}

impl Results<'_> {
    /// How many rows are accepted.
    fn accepted(&self) -> usize {
        self.rows.iter().filter(|row| row.marks.is_accepted()).count()
    }

    fn text(&self, key: &str) -> String {
        message!(key).text(self.locale)
    }

    /// A usual group's name in the report's language, or a teacher's as it is.
    fn group_name(&self, group: &Group) -> String {
        message!("group", name = group.name.as_str()).text(self.locale)
    }

    fn first_failure(&self, row: &Row) -> Option<&str> {
        (0..self.tests.len())
            .find(|&test| row.marks.fails(test))
            .map(|test| self.tests[test].name.as_str())
    }

    fn not_run(&self, row: &Row) -> Vec<&str> {
        let tests = self.tests.iter().zip(&row.marks.verdicts);
        tests.filter(|(_, verdict)| verdict.is_none()).map(|(test, _)| test.name.as_str()).collect()
    }

    /// Empty for a row that was not graded.
    fn score(&self, row: &Row) -> String {
        row.marks.score(self.groups).map_or(String::new(), |score| score.to_string())
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', std::path::MAIN_SEPARATOR]).next().unwrap_or(path)
}
