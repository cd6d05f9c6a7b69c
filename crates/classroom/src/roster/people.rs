//! The people on a roster.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use meltgrid_grid::quoted;
use meltgrid_report::style::shown;
use meltgrid_runner::name_of;

use super::columns::Columns;
use super::table::Table;
use crate::class::{Site, is_a_students_number, words};

/// A title and some notes may stand above the headings.
const MOST_ROWS_ABOVE: usize = 20;
const LARGEST: u64 = 64 << 20;

pub struct Person {
    pub name: String,
    pub id: String,
    /// Their place among the table's rows.
    pub(super) row: usize,
    /// Whether the roster gives them a number that a file's name could hold.
    pub(super) has_a_number: bool,
}

/// The people who go by each key, which is a text in lower case and without spaces or marks.
pub(super) type Index = HashMap<String, Vec<usize>>;

pub struct Roster {
    pub people: Vec<Person>,
    /// The site whose worksheet or gradebook it is.
    pub site: Option<Site>,
    /// Its first row has the headings.
    pub(super) table: Table,
    pub(super) by_name: Index,
    pub(super) by_id: Index,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            ensure!(fs::metadata(path)?.len() <= LARGEST, "over {} MB is too large", LARGEST >> 20);
            Self::of(&fs::read(path)?)
        };
        read().with_context(|| format!("cannot read the roster {}", shown(path)))
    }

    fn of(bytes: &[u8]) -> Result<Self> {
        let mut readings = Vec::new();
        for table in Table::readings(bytes)? {
            for start in 0..table.rows.len().min(MOST_ROWS_ABOVE) {
                if let Some(columns) = Columns::of(&table.rows[start..]) {
                    readings.push((start, columns, table.clone()));
                }
            }
        }
        // A title may hold a word such as `Name` too, so the row with the most known headings counts.
        let worth = |(_, columns, _): &(usize, Columns, Table)| {
            (columns.site.is_some(), columns.names.len() + columns.other_ids.len())
        };
        let Some((start, columns, mut table)) = readings.into_iter().rev().max_by_key(worth) else {
            bail!(
                "it has no column for names or IDs; give Moodle's grading worksheet, Canvas's gradebook, \
                 or a CSV file with a heading such as `Name`, `ID`, `이름` or `학번`"
            );
        };
        table.rows.drain(..start);
        let mut roster = Self {
            people: Vec::new(),
            site: columns.site,
            table,
            by_name: Index::new(),
            by_id: Index::new(),
        };
        (1..roster.table.rows.len()).for_each(|row| roster.add(row, &columns));
        ensure!(!roster.people.is_empty(), "it lists nobody");
        let mut seen = HashSet::new();
        if let Some(twice) =
            roster.people.iter().find(|it| !it.id.is_empty() && !seen.insert(&it.id))
        {
            bail!(
                "two rows have the ID {}; if Excel has shortened the IDs, download the file again",
                quoted(&twice.id)
            );
        }
        Ok(roster)
    }

    fn add(&mut self, row: usize, columns: &Columns) {
        let cell = |&column: &usize| name_of(self.table.rows[row][column].trim().as_bytes());
        let parts = Vec::from_iter(columns.names.iter().map(cell));
        let mut id = columns.id.as_ref().map(cell).unwrap_or_default();
        if self.site == Some(Site::Moodle) {
            id = words(&id).pop().unwrap_or_default();
        }
        let name = full_name(&parts).unwrap_or(id.clone());
        // Canvas gives the points, and how marks are posted, in rows without an ID.
        if name.is_empty() || id.is_empty() && self.site.is_some() {
            return;
        }

        let person = self.people.len();
        let note = |index: &mut Index, key: String| {
            let people = index.entry(key).or_default();
            people.extend((people.last() != Some(&person)).then_some(person));
        };
        // The last name may come first or last.
        let mut name_words = words(&parts.join(" "));
        for _ in 0..name_words.len() {
            note(&mut self.by_name, name_words.concat());
            name_words.rotate_left(1);
        }
        let other_ids = Vec::from_iter(columns.other_ids.iter().map(cell));
        for other in other_ids.iter().filter(|other| !other.is_empty()) {
            note(&mut self.by_id, id_key(other));
            note(&mut self.by_id, id_key(other.split('@').next().unwrap_or(other)));
        }
        let has_a_number =
            other_ids.iter().flat_map(|other| words(other)).any(|word| is_a_students_number(&word));
        self.people.push(Person { name, id, row, has_a_number });
    }
}

/// Excel drops the zeros that a number starts with.
pub(super) fn id_key(id: &str) -> String {
    words(id).concat().trim_start_matches('0').into()
}

/// A Korean name has the last name first, and no space.
fn full_name(parts: &[String]) -> Option<String> {
    let name = match parts {
        [first, last] if last.starts_with(|c| ('가'..='힣').contains(&c)) => {
            format!("{last}{first}")
        }
        _ => parts.join(" ").trim().into(),
    };
    (!name.is_empty()).then_some(name)
}
