//! What must hold of the readers of runtimes' traces, for any standard error at all.

use meltgrid_judge::runs::trace::{self, File, c};
use meltgrid_judge::{Ending, Outcome, Runtime};

const RUNTIMES: [Runtime; 5] =
    [Runtime::C, Runtime::Rust, Runtime::Jvm, Runtime::CPython, Runtime::Node];

/// The first byte picks a runtime, and the rest is what a program called `a.x` wrote. Nothing panics,
/// every line that is named is in the file, and the user's own part holds only what was written.
pub fn trace(bytes: &[u8]) {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let runtime = RUNTIMES[usize::from(choice) % RUNTIMES.len()];
    let file = File::new(runtime, "a.x", "raise\nb\nc\nd\ne\nf\ng\nh\ni\n");
    let mut outcome = Outcome::new(Ending::Crashed(String::new()), "");
    outcome.stderr = String::from_utf8_lossy(rest).into();
    let stderr = outcome.stderr.as_str();

    let mut lines = file.position(stderr);
    lines.extend(file.error(stderr).into_iter().flat_map(|error| error.lines));
    lines.extend(c::opened_file(file, stderr, c::MISSING_FILE).and_then(|(_, line)| line));
    assert!(lines.iter().all(|line| (1..=9).contains(line)), "{lines:?}");
    assert!(file.own_part(stderr).lines().all(|line| stderr.contains(line)));
    assert!(trace::lacks_memory(Some(runtime), &outcome) <= trace::lacks_memory(None, &outcome));
}
