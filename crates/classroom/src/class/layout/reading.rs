//! One way to read a download.

use std::fmt;
use std::str::FromStr;

use anyhow::anyhow;
use meltgrid_grid::printable;
use meltgrid_report::style::counted;

use crate::class::item::Item;
use crate::class::submission::{Site, Submission};

/// How many students of each reading an error names.
const MOST_NAMED: usize = 6;

/// The value of `--layout`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Site(Site),
    /// The students are the files and folders so many levels down. At 0, each path is one student.
    Depth(usize),
    /// No site's, at whatever depth fits.
    Plain,
}

impl FromStr for Layout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "moodle" => Ok(Self::Site(Site::Moodle)),
            "canvas" => Ok(Self::Site(Site::Canvas)),
            "blackboard" => Ok(Self::Site(Site::Blackboard)),
            "plain" => Ok(Self::Plain),
            depth => depth.parse().map(Self::Depth).map_err(|_| {
                "expected moodle, canvas, blackboard, plain, or how many levels down the students are"
            }),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Site(site) => f.write_str(&format!("{site:?}").to_lowercase()),
            Self::Depth(depth) => write!(f, "{depth}"),
            Self::Plain => f.write_str("plain"),
        }
    }
}

#[derive(Default)]
pub struct Reading {
    pub submissions: Vec<Submission>,
    pub unused: Vec<Unused>,
}

/// A file or a whole folder that is nobody's.
pub struct Unused {
    pub label: String,
    /// Whether it is a program, or may hold one.
    pub is_work: bool,
}

impl Unused {
    /// What the first `depth` parts of the items' paths lead to.
    pub fn of(items: &[&Item], depth: usize) -> Self {
        Self {
            label: items[0].label_at(depth).into(),
            is_work: items.iter().any(|item| item.is_work()),
        }
    }
}

/// The error for a download that can be read in two ways.
pub fn undecided(readings: [(Layout, &Reading); 2]) -> anyhow::Error {
    let options = readings.map(|(layout, _)| format!("--layout {layout}"));
    let width = options[0].len().max(options[1].len());
    let mut lines =
        vec!["the files can be read in two ways, which give different students:".into()];
    for (option, (_, Reading { submissions, unused })) in options.iter().zip(readings) {
        let names = submissions.iter().take(MOST_NAMED).map(|it| printable(&it.name));
        let more = (submissions.len() > MOST_NAMED).then(|| "…".into());
        let names = Vec::from_iter(names.chain(more)).join(", ");
        let mut line =
            format!("  {option:width$}  {}: {names}", counted(submissions.len(), "student"));
        let left = unused.iter().filter(|unused| unused.is_work).count();
        if left > 0 {
            line += &format!("; {left} not used");
        }
        lines.push(line);
    }
    lines.push("Repeat the command with the option that is right.".into());
    anyhow!(lines.join("\n"))
}
