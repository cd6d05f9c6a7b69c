//! Checks a solver of a described puzzle against a reference.

use std::fmt;
use std::sync::Arc;

use crate::cases::vary::{Answer, Editor};
use crate::described::{Board, Description, Recipe};

use crate::Check;
use crate::agreement::caught;
use crate::check::{Watchdog, bred, on_large_stack};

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
    /// The board that failed first, or that the failing one was bred from.
    pub origin: Recipe,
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
        assert!(!puzzle.lacks_its_validator(), "{}", Description::NO_VALIDATOR);
        let watchdog = Watchdog::start(self.patience);
        let mut attempt = |board: &Board, origin: Recipe| {
            let (expected, input) = (reference(board), board.clone());
            let notice = move || {
                format!(
                    "the solver has not returned after {:?} (from {origin}), on this input:\n{input}",
                    self.patience
                )
            };
            let got = watchdog.watching(notice, || caught(|| solver(board)));
            if got.as_ref() == Ok(&expected) {
                return Ok(expected);
            }
            Err(Box::new(Difference { board: board.clone(), expected, got, origin }))
        };
        let random = (0..self.cases).map(|index| {
            puzzle.random(self.seed, index, if index < self.cases / 2 { 8 } else { 30 })
        });
        let later = (0..self.cases / 50)
            .flat_map(|index| puzzle.random_of_later_shapes(self.seed, index, 12));
        let large = [
            puzzle.thinnest(self.seed),
            puzzle.largest(self.seed),
            puzzle.largest_of_later_shapes(self.seed, 2),
        ];
        let large = large.into_iter().flatten().filter(|_| self.full_size);
        let drawn = |recipe: Recipe| Some((puzzle.draw_valid(recipe)?, recipe));
        let recipes =
            puzzle.smallest(self.seed).into_iter().chain(random).chain(later).chain(large);
        let mut boards = recipes.filter_map(drawn).peekable();
        assert!(boards.peek().is_some(), "the further rule refuses every board");
        let founders = (0..self.cases.min(bred::FOUNDERS))
            .filter_map(|index| drawn(puzzle.random(self.seed, index, 16)));

        on_large_stack(|| {
            let (editor, mut answers) = (Editor::new(Arc::new(puzzle.clone())), Vec::new());
            let searched = boards
                .try_for_each(|(board, recipe)| attempt(&board, recipe).map(drop))
                .and_then(|()| {
                    bred::until_failure(
                        editor,
                        self.seed,
                        self.cases,
                        founders,
                        |board, &recipe| Ok(place_among(&mut answers, attempt(board, recipe)?)),
                    )
                });
            let Err(mut failure) = searched else { return Ok(()) };
            let mut shrinker = puzzle.shrinker(failure.board.clone());
            while let Some(smaller) = shrinker.candidate() {
                if let Some(new) = attempt(smaller, failure.origin)
                    .err()
                    .filter(|new| new.got.is_ok() == failure.got.is_ok())
                {
                    failure = new;
                    shrinker.keep();
                }
            }
            Err(failure)
        })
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
