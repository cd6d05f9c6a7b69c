//! The teacher's worksheet or gradebook, with the marks filled in.

use anyhow::{Context, Result, bail, ensure};
use meltgrid_grid::{printable, quoted};
use meltgrid_judge::grading::rounded;

use super::columns::{maximum_grade, number};
use super::people::Roster;
use crate::class::{Site, is_number};

/// Canvas writes these for a student who is excused, and for one who does not have the assignment.
const NO_PLACE_FOR_A_MARK: [&str; 2] = ["EX", "N/A"];

/// Where the marks go. It is found before any program runs, so that a wrong file costs no time.
pub struct Upload<'a> {
    roster: &'a Roster,
    column: usize,
    points: f64,
    /// Each site reads numbers as it wrote them, which depends on the teacher's language.
    has_decimal_comma: bool,
}

impl<'a> Upload<'a> {
    /// `assignment` is the title or the number of one of a gradebook's columns.
    pub fn new(roster: &'a Roster, assignment: Option<&str>) -> Result<Self> {
        let rows = &roster.table.rows;
        let (column, points) = match roster.site {
            Some(Site::Moodle) => {
                let maximum = maximum_grade(rows)
                    .context("the worksheet has no maximum grade; in Moodle, grade the assignment in points, and not on a scale")?;
                (maximum - 1, &rows[1][maximum])
            }
            Some(Site::Canvas) => {
                let column = canvas_column(&rows[0], assignment)?;
                let row = rows.iter().find(|row| row[0].contains("Points Possible"));
                (
                    column,
                    &row.context("the gradebook has no row `Points Possible`; export it again")?
                        [column],
                )
            }
            _ => bail!(
                "--upload needs Moodle's grading worksheet or Canvas's gradebook as the --roster"
            ),
        };
        let has_decimal_comma = points.rfind(',') > points.rfind('.');
        let number = number(points).filter(|&points| points > 0.0);
        let points = number.with_context(|| {
            format!("the assignment's points are {}, and must be a number above 0", quoted(points))
        })?;
        Ok(Self { roster, column, points, has_decimal_comma })
    }

    pub fn points(&self) -> f64 {
        self.points
    }

    /// The file to upload, and how many marks it has got. Each score is out of 100, and comes with its person.
    pub fn filled(&self, scores: &[(usize, f64)]) -> Result<(Vec<u8>, usize)> {
        let mut table = self.roster.table.clone();
        let mut count = 0;
        for &(person, score) in scores {
            let cell = &mut table.rows[self.roster.people[person].row][self.column];
            if !NO_PLACE_FOR_A_MARK.iter().any(|word| cell.trim().eq_ignore_ascii_case(word)) {
                // Moodle skips a mark above the maximum, which rounding must not bring about.
                let mark = rounded(score * self.points / 100.0).min(self.points).to_string();
                *cell = if self.has_decimal_comma { mark.replace('.', ",") } else { mark };
                count += 1;
            }
        }
        // Moodle expects commas unless it is told otherwise, and Canvas also takes semicolons.
        if self.roster.site == Some(Site::Moodle) || table.separator != b';' {
            table.separator = b',';
        }
        Ok((table.bytes()?, count))
    }
}

/// An assignment's heading is `TITLE (NUMBER)`.
fn canvas_column(headings: &[String], wanted: Option<&str>) -> Result<usize> {
    let assignments =
        Vec::from_iter(headings.iter().enumerate().filter_map(|(column, heading)| {
            let (title, id) = heading.trim().strip_suffix(')')?.rsplit_once(" (")?;
            let is_a_total = [" Score", " Points", " Grade"].iter().any(|kind| {
                ["Current", "Final", "Override"]
                    .iter()
                    .any(|total| title.ends_with(&format!("{total}{kind}")))
            });
            (is_number(id) && !is_a_total).then_some((column, [heading.trim(), title, id]))
        }));
    ensure!(
        !assignments.is_empty(),
        "the gradebook has no assignment; publish it in Canvas, and export again"
    );
    let is_wanted = |names: &[&str; 3]| {
        wanted.is_none_or(|wanted| names.iter().any(|name| name.eq_ignore_ascii_case(wanted)))
    };
    if let [(column, _)] =
        Vec::from_iter(assignments.iter().filter(|(_, names)| is_wanted(names)))[..]
    {
        return Ok(*column);
    }
    let list = String::from_iter(
        assignments.iter().map(|(_, names)| format!("\n  {}", printable(names[0]))),
    );
    bail!(
        "say with --assignment which of the gradebook's columns gets the marks, by its title or its number:{list}"
    )
}
