//! Checks a solver of a described puzzle against a reference.

use std::fmt;
use std::path::Path;

use meltgrid_grid::Size;

use super::Check;
use super::search::{Failure, Plan, Report, Search, on_large_stack};
use crate::cases::vary::Answer;
use crate::described::{Board, Described, Description};
use crate::task::{Input, choice};

/// The search tells this many different answers apart, and takes all further ones as one.
const MOST_ANSWERS: usize = 200;

/// The smallest board found on which a solver and its reference differ. It prints ready to paste, if it
/// is short enough.
#[derive(Clone)]
#[non_exhaustive]
pub struct Difference<A> {
    /// The input.
    pub board: Board,
    /// The reference's answer.
    pub expected: A,
    /// The solver's answer, or the message of its panic.
    pub got: Result<A, String>,
    /// The shape, size and seed of the board that failed first, or that the failing one was bred from.
    pub origin: String,
    report: Report,
}

impl<A> Difference<A> {
    /// A temporary file that holds the input, unless it could not be written.
    pub fn file(&self) -> Option<&Path> {
        self.report.evidence.file()
    }

    fn new((failure, report): (Box<Failure<A>>, Report)) -> Self {
        let Failure { input, expected, got, origin } = *failure;
        let board = input.get::<Board>().clone();
        Self { board, expected, got, origin: origin.origin.to_string(), report }
    }
}

impl Check {
    /// Runs a solver and a reference on a described puzzle's boards, and shrinks the first on which
    /// the solver answers otherwise or panics. Random boards have sides up to 30, and more are bred from
    /// those whose answers were rarest. Then every shape [grows](Self::growing_time) to the largest size.
    ///
    /// # Panics
    ///
    /// If the reference does; if the description names a validator and has no
    /// [rule](Description::with_rule) in its place; or if its rules refuse every board.
    #[track_caller]
    pub fn compare<A: PartialEq>(
        self,
        puzzle: &Description,
        mut reference: impl FnMut(&Board) -> A,
        mut solver: impl FnMut(&Board) -> A,
    ) -> Result<(), Box<Difference<A>>> {
        let task = Described::for_a_library(puzzle).unwrap_or_else(|why| panic!("{why}"));
        let mut largest = choice::thinnest(&task, self.seed);
        largest.extend(choice::largest_in_every_colouring(&task, self.seed));
        let plan = Plan { longest_sides: [8, 30], brief: Vec::new(), largest };
        let reference = &mut |input: &Input| reference(input.get());
        let solver = &mut |input: &Input| solver(input.get());
        let mut search = Search::new(self, &task, reference, solver);
        let mut answers = Vec::new();
        on_large_stack(|| {
            let tried = search.try_all(plan, &mut |answer| place_among(&mut answers, answer));
            tried.map_err(|failure| Box::new(Difference::new(search.shrink(failure))))
        })
    }

    /// As [`costliest`](Self::costliest), for a described puzzle and at the nearest size that it allows;
    /// `None` if its [rule](Description::with_rule) refuses every shape.
    ///
    /// # Panics
    ///
    /// If the description names a validator and has no rule in its place.
    pub fn costliest_board<Cost: PartialOrd>(
        self,
        puzzle: &Description,
        size: Size,
        mut cost: impl FnMut(&Board) -> Cost,
    ) -> Option<(Board, Cost)> {
        let task = Described::for_a_library(puzzle).unwrap_or_else(|why| panic!("{why}"));
        let mut starts = choice::inputs_of(&task, choice::near_size(&task, self.seed, size));
        let (input, highest) = self.climb(&task, &mut starts, &mut |input| cost(input.get()))?;
        Some((input.get::<Board>().clone(), highest))
    }
}

/// An answer of any type can only be compared, so the search knows it by its place among those so far.
fn place_among<A: PartialEq>(answers: &mut Vec<A>, answer: A) -> Answer {
    let place = answers.iter().position(|known| *known == answer).unwrap_or(answers.len());
    if place == answers.len() && place < MOST_ANSWERS {
        answers.push(answer);
    }
    Answer::by_place(place)
}

impl<A: fmt::Debug> fmt::Display for Difference<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report.message(&self.expected, &self.got))
    }
}

/// `unwrap` prints this form, so it is the readable one.
impl<A: fmt::Debug> fmt::Debug for Difference<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<A: fmt::Debug> std::error::Error for Difference<A> {}
