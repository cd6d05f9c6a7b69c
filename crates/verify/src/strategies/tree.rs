//! Lets proptest drive a [`Shrinker`].

use std::any::Any;
use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use proptest::strategy::ValueTree;

use crate::cases::form::Form;
use crate::cases::{Input, Shrinker};

/// A grid or a board of type `T`, and the ever smaller ones that proptest may ask for.
#[derive(Clone)]
pub struct Tree<T> {
    state: State,
    /// Whether proptest has looked at the latest candidate.
    was_tried: Cell<bool>,
    content: PhantomData<T>,
}

type FormOf = Arc<dyn Fn(&Input) -> Arc<dyn Form> + Send + Sync>;

#[derive(Clone)]
enum State {
    /// Most inputs pass, and never need a shrinker.
    Whole(Input, FormOf),
    Shrinking(Box<Shrinker>),
}

impl<T> Tree<T> {
    pub(super) fn new(input: Input, form_of: FormOf) -> Self {
        Self {
            state: State::Whole(input, form_of),
            was_tried: Cell::new(false),
            content: PhantomData,
        }
    }

    fn input(&self) -> &Input {
        match &self.state {
            State::Whole(input, _) => input,
            State::Shrinking(shrinker) => shrinker.offered().unwrap_or(shrinker.best()),
        }
    }
}

impl<T: Any + Clone + fmt::Debug> ValueTree for Tree<T> {
    type Value = T;

    fn current(&self) -> T {
        self.was_tried.set(true);
        self.input().get::<T>().clone()
    }

    /// The current input failed.
    fn simplify(&mut self) -> bool {
        self.was_tried.set(false);
        match &mut self.state {
            State::Whole(input, form_of) => {
                let shrinker = Shrinker::new(form_of(input), input.clone());
                self.state = State::Shrinking(Box::new(shrinker));
                self.simplify()
            }
            State::Shrinking(shrinker) => {
                shrinker.keep();
                shrinker.candidate().is_some()
            }
        }
    }

    /// The current input passed.
    ///
    /// Going back to the failing input, as the name suggests, would have proptest run that again
    /// after every pass, and halve the progress within its budget. So this moves straight to the
    /// next candidate. When the budget ends, proptest calls this until it returns false, without
    /// looking at the values: that is the time to go back.
    fn complicate(&mut self) -> bool {
        let State::Shrinking(shrinker) = &mut self.state else { return false };
        if shrinker.offered().is_none() {
            return false;
        }
        if self.was_tried.replace(false) {
            shrinker.candidate();
        } else {
            shrinker.withdraw();
        }
        true
    }
}

impl<T> fmt::Debug for Tree<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.input().fmt(f)
    }
}
