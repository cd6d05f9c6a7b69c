//! Checks a solver of a described puzzle against a reference.

use std::fmt;

use meltgrid_grid::Size;

use super::Check;
use super::search::{Plan, Subject};
use crate::cases::vary::Answer;
use crate::described::{Board, Described, Description};
use crate::task::choice;

/// The search tells this many different answers apart, and takes all further ones as one.
const MOST_ANSWERS: usize = 200;

/// The smallest board found on which a solver and its reference differ. It prints ready to paste.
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
}

impl Check {
    /// Runs a solver and a reference on a described puzzle's boards, and shrinks the first on which
    /// the solver answers otherwise or panics. Sides go up to 30, or with
    /// [`full_size`](Self::full_size) to the largest. Further boards are bred from those whose answers
    /// were rarest.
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
        let mut large = Vec::new();
        if self.full_size {
            large.extend(choice::thinnest(&task, self.seed));
            large.extend(choice::largest(&task, self.seed));
        }
        let plan = Plan { task: &task, longest_sides: [8, 30], large };
        let mut answers = Vec::new();
        let subject = Subject {
            reference: &mut |input| reference(input.get()),
            solver: &mut |input| solver(input.get()),
            niche: &mut |answer| place_among(&mut answers, answer),
        };
        self.search(plan, subject).map_err(|failure| {
            Box::new(Difference {
                board: failure.input.get::<Board>().clone(),
                expected: failure.expected,
                got: failure.got,
                origin: failure.origin.origin.to_string(),
            })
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
        match &self.got {
            Ok(got) => write!(f, "expected {:?}, got {got:?}", self.expected)?,
            Err(message) => write!(f, "expected {:?}, panicked with {message:?}", self.expected)?,
        }
        write!(f, " (shrunk from {}), on this input:\n{}", self.origin, self.board)
    }
}

/// `unwrap` prints this form, so it is the readable one.
impl<A: fmt::Debug> fmt::Debug for Difference<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<A: fmt::Debug> std::error::Error for Difference<A> {}
