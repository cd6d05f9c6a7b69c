//! Lets proptest drive a [`Shrinker`].

use std::cell::Cell;
use std::fmt;
use std::sync::Arc;

use proptest::strategy::ValueTree;

use crate::Shrinker;

/// An input, and the ever smaller ones that proptest may ask for.
#[derive(Clone)]
pub struct Tree<Input> {
    state: State<Input>,
    /// Whether proptest has looked at the latest candidate.
    was_tried: Cell<bool>,
}

#[derive(Clone)]
enum State<Input> {
    /// Most inputs pass, and never need a shrinker.
    Whole(Input, Arc<dyn Fn(Input) -> Shrinker<Input> + Send + Sync>),
    Shrinking(Box<Shrinker<Input>>),
}

impl<Input> Tree<Input> {
    pub(crate) fn new(
        input: Input,
        start: impl Fn(Input) -> Shrinker<Input> + Send + Sync + 'static,
    ) -> Self {
        Self { state: State::Whole(input, Arc::new(start)), was_tried: Cell::new(false) }
    }
}

impl<Input: Clone + fmt::Debug> ValueTree for Tree<Input> {
    type Value = Input;

    fn current(&self) -> Input {
        self.was_tried.set(true);
        match &self.state {
            State::Whole(input, _) => input.clone(),
            State::Shrinking(shrinker) => shrinker.offered().unwrap_or(shrinker.best()).clone(),
        }
    }

    /// The current input failed.
    fn simplify(&mut self) -> bool {
        self.was_tried.set(false);
        match &mut self.state {
            State::Whole(input, start) => {
                self.state = State::Shrinking(Box::new(start(input.clone())));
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

impl<Input: fmt::Debug> fmt::Debug for Tree<Input> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.state {
            State::Whole(input, _) => input.fmt(f),
            State::Shrinking(shrinker) => shrinker.fmt(f),
        }
    }
}
