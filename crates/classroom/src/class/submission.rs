//! The files that one student or group handed in.

use super::item::Item;

/// Moodle puts this into the name of every file or folder of a download.
pub const MOODLES_MARK: &str = "_assignsubmission_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Moodle,
    Blackboard,
    Canvas,
}

/// A student or a group, as a course site knows them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Account {
    pub site: Site,
    pub name: String,
    /// Moodle's default group has none.
    pub id: String,
}

#[derive(Clone, Default)]
pub struct Submission {
    pub name: String,
    pub account: Option<Account>,
    /// The folder that it lies in, which tells two students of one name apart where no site does.
    pub section: String,
    /// Their paths start below the student.
    pub items: Vec<Item>,
    /// The labels of the programs in earlier attempts.
    pub superseded: Vec<String>,
    /// Whether its files lie among other people's, and not in a folder of its own.
    pub is_loose: bool,
    /// Whether each of its programs gets a row, and not only one.
    pub is_by_program: bool,
    /// Whether the teacher named its file.
    pub is_given: bool,
}

impl Submission {
    pub fn join(&mut self, other: Self) {
        self.items.extend(other.items);
        self.superseded.extend(other.superseded);
        self.is_loose &= other.is_loose;
    }
}
