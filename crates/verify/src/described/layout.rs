//! How the parts of an input follow one another, and how it is printed.

use std::fmt;
use std::ops::RangeInclusive;

use super::board::Case;
use super::bound::Field;
use super::list::List;
use super::rules::Rules;

#[derive(Debug)]
pub struct Layout {
    /// One case. Exactly one of them is the grid.
    pub parts: Vec<Part>,
    pub repeat: Option<Repeat>,
    /// `None` if the grid is written cell by cell.
    pub list: Option<List>,
    pub is_spaced: bool,
    /// Whether a blank line follows each layer.
    pub has_layer_gaps: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Part {
    /// One line, which is blank if it has no fields.
    Numbers(Vec<Field>),
    Grid,
}

#[derive(Debug)]
pub struct Repeat {
    pub count: RangeInclusive<usize>,
    /// The words of the line after the last case. Without one, the first line gives the count.
    pub until: Option<Vec<String>>,
}

impl Layout {
    pub fn has(&self, field: Field) -> bool {
        self.parts
            .iter()
            .any(|part| matches!(part, Part::Numbers(fields) if fields.contains(&field)))
    }

    /// Whether a program would take the first line of a case for the closing one.
    pub fn looks_like_the_end(&self, case: &Case) -> bool {
        let (Some(Repeat { until: Some(words), .. }), Part::Numbers(fields)) =
            (&self.repeat, &self.parts[0])
        else {
            return false;
        };
        fields.iter().map(|&field| case.values().of(field).to_string()).eq(words.iter().cloned())
    }

    pub fn case_counts(&self) -> RangeInclusive<usize> {
        self.repeat.as_ref().map_or(1..=1, |repeat| repeat.count.clone())
    }
}

pub fn write(f: &mut fmt::Formatter<'_>, rules: &Rules, cases: &[Case]) -> fmt::Result {
    let repeat = rules.layout.repeat.as_ref();
    if repeat.is_some_and(|repeat| repeat.until.is_none()) {
        writeln!(f, "{}", cases.len())?;
    }
    for case in cases {
        for part in &rules.layout.parts {
            match (part, &rules.layout.list) {
                (Part::Numbers(fields), _) => {
                    write_numbers(f, fields.iter().map(|&field| case.values().of(field)))?;
                }
                (Part::Grid, Some(list)) => {
                    for entry in &case.list {
                        write_numbers(f, list.numbers_of(entry, case.levels.size()))?;
                    }
                }
                (Part::Grid, None) => write_cells(f, rules, case)?,
            }
        }
    }
    match repeat.and_then(|repeat| repeat.until.as_ref()) {
        Some(words) => writeln!(f, "{}", words.join(" ")),
        None => Ok(()),
    }
}

fn write_numbers(f: &mut fmt::Formatter<'_>, numbers: impl Iterator<Item = i64>) -> fmt::Result {
    writeln!(f, "{}", Vec::from_iter(numbers.map(|number| number.to_string())).join(" "))
}

fn write_cells(f: &mut fmt::Formatter<'_>, rules: &Rules, case: &Case) -> fmt::Result {
    let mut line = String::new();
    for (number, row) in (1_usize..).zip(case.levels.rows()) {
        line.clear();
        for &level in row {
            if rules.layout.is_spaced && !line.is_empty() {
                line.push(' ');
            }
            rules.alphabet.write(level, &mut line);
        }
        writeln!(f, "{line}")?;
        if rules.layout.has_layer_gaps && number.is_multiple_of(case.values().size.rows) {
            writeln!(f)?;
        }
    }
    Ok(())
}
