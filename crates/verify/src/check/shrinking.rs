//! Shrinks a failure within a budget of time.

use std::cell::Cell;
use std::panic;
use std::sync::Once;
use std::time::{Duration, Instant};

use super::evidence::say;
use crate::cases::Shrinker;
use crate::task::{Input, Task};

/// Shrinking that lasts longer than this says that it is at work.
const SILENCE: Duration = Duration::from_secs(1);

/// Offers ever smaller inputs to `still_fails`. Returns whether all were tried before the time was up.
pub fn shrink(
    task: &dyn Task,
    input: Input,
    time: Duration,
    still_fails: &mut dyn FnMut(&Input) -> bool,
) -> bool {
    let start = Instant::now();
    let size = input.size();
    let notice = Once::new();
    let has_time = || {
        if start.elapsed() >= SILENCE {
            notice.call_once(|| {
                say(&format!(
                    "the solver fails on an input of {size}; shrinking it for up to {time:?}"
                ));
            });
        }
        start.elapsed() < time
    };
    let mut shrinker = Shrinker::new(task.form(Some(&input)), input);
    while let Some(smaller) = shrinker.candidate_while(&has_time) {
        if still_fails(smaller) {
            shrinker.keep();
        }
    }
    start.elapsed() < time
}

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

/// Keeps this thread's panics from being printed during a call that catches them all. A solver that panics
/// does so hundreds of times while its input shrinks, which would bury the message.
pub fn quietly<T>(call: impl FnOnce() -> T) -> T {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_QUIET.get() {
                earlier(panic);
            }
        }));
    });
    let was_quiet = IS_QUIET.replace(true);
    let result = call();
    IS_QUIET.set(was_quiet);
    result
}
