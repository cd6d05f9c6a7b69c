//! Climbs towards the input of one size that costs the most.

use super::Editor;
use crate::cases::Input;
use crate::cases::dice::Dice;

/// Keeping more than one leader saves the climb from a leader that was only timed badly.
const LEADERS: usize = 4;

pub struct Climb<Tag, Cost> {
    editor: Editor,
    dice: Dice,
    /// The costliest first.
    leaders: Vec<(Input, Tag, Cost)>,
}

impl<Tag: Clone, Cost: PartialOrd> Climb<Tag, Cost> {
    pub fn new(editor: Editor, seed: u64) -> Self {
        Self { editor, dice: Dice::new(seed, u64::MAX - 1), leaders: Vec::new() }
    }

    /// Hears what an input costs. It goes ahead of those that cost the same, so that the climb drifts
    /// across a plateau.
    pub fn admit(&mut self, input: Input, tag: Tag, cost: Cost) {
        let place = self.leaders.iter().position(|(.., other)| cost >= *other);
        self.leaders.insert(place.unwrap_or(self.leaders.len()), (input, tag, cost));
        self.leaders.truncate(LEADERS);
    }

    /// A changed copy of a leader, most often of the first, with that leader's tag.
    pub fn propose(&mut self) -> Option<(Input, Tag)> {
        let count = self.leaders.len();
        let (input, tag, _) =
            self.leaders.get(self.dice.below(count).min(self.dice.below(count)))?;
        Some((self.editor.changed(&mut self.dice, input)?, tag.clone()))
    }

    pub fn best(&self) -> Option<&(Input, Tag, Cost)> {
        self.leaders.first()
    }

    pub fn into_best(self) -> Option<(Input, Tag, Cost)> {
        self.leaders.into_iter().next()
    }
}
