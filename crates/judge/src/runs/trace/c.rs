//! The reports of sanitizers, of the libraries of C and C++, and of the inspected build's own code.

use super::file::{Cause, Dialect, File, Trace, was_struck_down};
use crate::Outcome;

pub(super) const DIALECT: Dialect = Dialect {
    is_frame: |line| line.starts_with('#'),
    error,
    lacks_memory,
    system_errors: &[REFUSED, "what():"],
};

/// With this option the inspected build fills unset variables with bytes of 254, and AddressSanitizer
/// fills fresh memory with bytes of 190. A message that holds one of the values below has met them.
pub const FILL_UNSET_VARIABLES: &str = "-ftrivial-auto-var-init=pattern";
const UNSET: [&str; 6] = [
    "load of value 254,",
    "load of value 190,",
    "-16843010",
    "-1094795586",
    "0xfefefefe",
    "0xbebebebe",
];

/// The inspected build starts a line with one of these and a path, and then prints its calls.
pub const MISSING_FILE: &str = "meltgrid: missing file: ";
pub const REDIRECTED_TO_FILE: &str = "meltgrid: redirected to file: ";
/// This one is followed by a call and the system's words for its error.
pub const REFUSED: &str = "meltgrid: refused: ";

const OUTSIDE: [&str; 7] = [
    "out of bounds",
    "buffer-",
    "container-overflow",
    "insufficient space",
    "size()",
    "empty()",
    "__n <",
];

/// A stack that overflows with fewer calls on it is full of something else, such as a large array.
const MANY_CALLS: usize = 50;

/// The status with which `abort` ends a program on Windows.
const ABORTED: i32 = 3;

/// The path and the line of the first file that the inspected build told of with this mark.
pub fn opened_file<'a>(
    file: File,
    stderr: &'a str,
    mark: &str,
) -> Option<(&'a str, Option<usize>)> {
    let rest = stderr.split_once(&format!("\n{mark}"))?.1;
    Some((rest.lines().next()?, file.position(rest).first().copied()))
}

/// Whether the sanitizers gave up before the program began, as under a limit on address space.
pub fn sanitizers_gave_up(stderr: &str) -> bool {
    const SIGNS: [&str; 4] = [
        "ReserveShadowMemoryRange",
        "Shadow memory range",
        "ASan runtime does not come first",
        "while loading shared libraries",
    ];
    SIGNS.iter().any(|sign| stderr.contains(sign))
}

/// The first complaint of a sanitizer, of the C++ library or of an `assert`.
fn error(file: File, stderr: &str) -> Option<Trace> {
    let lines = file.stacks(stderr).into_iter().next().map_or(Vec::new(), |stack| stack.lines);
    let mut output = stderr.lines();
    while let Some(line) = output.next() {
        let after = |sign: &str| line.split_once(sign).map(|(_, rest)| rest);
        let (cause, message) = if let Some(rest) = after(": runtime error: ") {
            let words = rest.split(' ').filter(|word| !word.starts_with("0x"));
            (cause_of(rest), Vec::from_iter(words).join(" "))
        } else if let Some(rest) = after("ERROR: AddressSanitizer: ") {
            let kind = rest.split([' ', ':']).next()?;
            match kind {
                // An abort with no other complaint is the judge's own interruption, or the program's choice.
                "ABRT"
                | "allocation-size-too-big"
                | "out-of-memory"
                | "requested"
                | "allocator" => return None,
                _ => (cause_of(kind), kind.into()),
            }
        } else if let Some(rest) = after(": Assertion ")
            .or_else(|| after(": assertion "))
            .or_else(|| after("libc++ Hardening assertion "))
        {
            // The program's own `assert` is quoted with a backtick, and a library's is not.
            let cause = if rest.starts_with('`') { Cause::Assertion } else { cause_of(rest) };
            (cause, format!("assertion {}", rest.trim_end_matches('.')))
        } else if let Some(rest) = line.strip_prefix("Assertion failed: ") {
            (Cause::Assertion, format!("assertion {rest}"))
        } else if let Some(exception) = uncaught_in(line) {
            let what = output.next().and_then(|next| next.trim().strip_prefix("what():"));
            if exception.starts_with("std::bad_alloc") {
                return None;
            }
            (Cause::Exception, format!("{exception} {}", what.unwrap_or("").trim()))
        } else {
            continue;
        };
        let is_large_array = cause == Cause::DeepRecursion && lines.len() < MANY_CALLS;
        return (!is_large_array).then(|| Trace::new(cause, &message, lines));
    }
    None
}

fn cause_of(complaint: &str) -> Cause {
    let says = |signs: &[&str]| signs.iter().any(|sign| complaint.contains(sign));
    if complaint == "stack-overflow" {
        Cause::DeepRecursion
    } else if says(&UNSET) {
        Cause::Uninitialised
    } else if says(&OUTSIDE) {
        Cause::OutOfBounds
    } else {
        Cause::UndefinedBehaviour
    }
}

/// The type of an exception that nothing caught, as GCC's library or LLVM's reports it.
fn uncaught_in(line: &str) -> Option<&str> {
    let by_llvm =
        || Some(line.strip_prefix("libc++abi")?.split_once("uncaught exception of type ")?.1);
    let by_gcc = line.strip_prefix("terminate called after throwing an instance of ");
    by_gcc.map(|rest| rest.trim_matches('\'')).or_else(by_llvm)
}

fn lacks_memory(outcome: &Outcome) -> bool {
    (was_struck_down(outcome) || outcome.exit_code == Some(ABORTED))
        && outcome
            .stderr
            .lines()
            .filter_map(uncaught_in)
            .any(|name| name.starts_with("std::bad_alloc"))
}
