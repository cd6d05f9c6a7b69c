//! The strategy for a puzzle file.

use std::sync::Arc;

use proptest::strategy::{NewTree, Strategy};
use proptest::test_runner::TestRunner;
use rand::Rng;

use super::Tree;
use crate::described::{Board, Described, Description};
use crate::task::{Case, Task, choice};

/// Boards of a described puzzle, of every shape, with sides from the least up to `longest_side`.
/// They shrink in their cases, their layers, their sides, their cells and their other numbers.
pub fn boards(puzzle: &Description, longest_side: usize) -> Boards {
    Boards { puzzle: puzzle.clone(), longest_side }
}

/// The strategy of [`boards`].
#[derive(Clone, Debug)]
#[must_use = "a strategy does nothing until a test draws from it"]
pub struct Boards {
    puzzle: Description,
    longest_side: usize,
}

impl Strategy for Boards {
    type Tree = Tree<Board>;
    type Value = Board;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let task = Described::for_a_library(&self.puzzle)?;
        loop {
            let seed = runner.rng().next_u64();
            let recipe = choice::random(&task, seed, runner.rng().next_u64(), self.longest_side);
            if let Some(input) = choice::input_of(&task, &Case::drawn(recipe)) {
                return Ok(Tree::new(input, Arc::new(move |_| task.form(None))));
            }
            runner.reject_local("the description's further rule")?;
        }
    }
}
