//! The part of a check that breeds grids towards rare answers.

use crate::cases::vary::{Answer, Child, Editor, Pool};

/// The pool starts from this many random inputs.
pub const FOUNDERS: u64 = 200;

/// Tries the founders and then `count` of their descendants, until one fails. `attempt` returns the
/// right answer of an input that passes.
pub fn until_failure<Input: Clone, Origin: Clone, Failure>(
    editor: Editor<Input>,
    seed: u64,
    count: u64,
    founders: impl Iterator<Item = (Input, Origin)>,
    mut attempt: impl FnMut(&Input, &Origin) -> Result<Answer, Failure>,
) -> Result<(), Failure> {
    let mut pool = Pool::new(editor, seed);
    for (input, origin) in founders {
        let answer = attempt(&input, &origin)?;
        pool.admit(&Child::founder(input, origin), answer);
    }
    for _ in 0..count {
        if let Some(child) = pool.breed() {
            pool.admit(&child, attempt(&child.input, &child.tag)?);
        }
    }
    Ok(())
}
