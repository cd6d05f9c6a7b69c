//! Classic grid problems from Baekjoon Online Judge, ready to be judged.
//!
//! Each has a naive oracle and a fast solver, which share no solving code and are tested against each other
//! and against the problem's samples. That is good evidence for an answer, but it is no proof.
//!
//! ```
//! let tomatoes = meltgrid_catalogue::Problem::numbered(7576).unwrap();
//! let (board, _) = tomatoes.description().read("3 2\n1 0 0\n0 0 0\n".as_bytes())?;
//! assert_eq!(tomatoes.solve(&board), "3");
//! assert_eq!(tomatoes.oracle(&board).as_deref(), Some("3"));
//! # Ok::<(), meltgrid_grid::ReadError>(())
//! ```
#![forbid(unsafe_code)]

mod naive;
mod problems;
mod search;

use meltgrid_verify::described::{Board, Description};

/// One problem of the catalogue.
#[derive(Debug)]
pub struct Problem {
    /// Its number on Baekjoon.
    pub number: u32,
    /// Its title, in our English.
    pub title: &'static str,
    /// Its title on Baekjoon.
    pub korean_title: &'static str,
    /// The text of its puzzle file, which starts with its rules.
    pub file: &'static str,
    /// Public inputs, each with its answer.
    pub samples: &'static [(&'static str, &'static str)],
    promise: Option<Promise>,
    oracle: fn(&Board) -> String,
    /// The most cells of a case that the oracle is given. It takes about a second at most on those.
    oracle_cells: usize,
    fast: fn(&Board) -> String,
}

/// What a statement promises of every case, and a puzzle file cannot say.
#[derive(Debug)]
struct Promise {
    text: &'static str,
    holds: fn(&Board) -> bool,
}

impl Problem {
    /// All of them, by number.
    pub const ALL: &[Self] = problems::ALL;

    /// The problem with that number.
    pub fn numbered(number: u32) -> Option<&'static Self> {
        Self::ALL.iter().find(|problem| problem.number == number)
    }

    /// What its inputs may be. The statement's promise is its further rule.
    pub fn description(&'static self) -> Description {
        let description: Description = self.file.parse().expect("a test reads every puzzle file");
        description.with_rule(|board| self.broken_promise(board).is_none())
    }

    /// What the statement promises beyond the puzzle file, such as that a way always exists.
    pub fn promise(&self) -> Option<&'static str> {
        self.promise.as_ref().map(|promise| promise.text)
    }

    /// The same, if a board breaks it. Such a board has no answer.
    pub fn broken_promise(&self, board: &Board) -> Option<&'static str> {
        let Promise { text, holds } = self.promise.as_ref()?;
        board.cases().any(|case| !holds(&case)).then_some(text)
    }

    /// The fast solver's output.
    ///
    /// # Panics
    ///
    /// It may, on a board of another puzzle or one that [breaks the promise](Self::broken_promise).
    pub fn solve(&self, board: &Board) -> String {
        (self.fast)(board)
    }

    /// The text of the modules `search` and `problems`, with just what its fast solver needs. They expect the
    /// modules `described` and `meltgrid_grid` beside them.
    #[doc(hidden)]
    pub fn fast_source(&self) -> String {
        let own = format!("p{}", self.number);
        let is_needed = |folder: &str| {
            let is_named = |&(other, text): &(&str, &str)| {
                other == own && text.contains(&format!("::{folder}::"))
            };
            folder == own || problems::SOURCES.iter().any(is_named)
        };
        let needed = problems::SOURCES.iter().filter(|(folder, _)| is_needed(folder));
        let solvers =
            String::from_iter(needed.map(|(folder, text)| {
                format!("pub mod {folder} {{\npub mod fast {{\n{text}}}\n}}\n")
            }));
        let modules = format!(
            "mod problems {{\n{solvers}}}\n\nmod search {{\n{}}}\n",
            include_str!("search.rs")
        );
        // Before edition 2021, the prelude lacks `FromIterator`.
        let board = "use meltgrid_verify::described::Board;\n";
        modules
            .replace(board, &format!("use std::iter::FromIterator;\n{board}"))
            .replace("use meltgrid_verify::", "use crate::")
            .replace("use meltgrid_grid::", "use crate::meltgrid_grid::")
    }

    /// The naive solver's output; `None` if the board is too large for it. It may panic as
    /// [`solve`](Self::solve) may.
    pub fn oracle(&self, board: &Board) -> Option<String> {
        (board.size().area() <= self.oracle_cells).then(|| (self.oracle)(board))
    }
}
