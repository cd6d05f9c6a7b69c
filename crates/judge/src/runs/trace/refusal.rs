//! Reads what a confined program was refused, from the error that its runtime passed on.

use super::file::shortened;
use crate::runs::outcome::{Refusal, Refused};

/// Each kind of refusal has an error number of its own. These are the system's words for it, and then the
/// names that some runtimes print in their place.
const SIGNS: [(Refused, &[&str]); 5] = [
    (Refused::File, &["Permission denied", "EACCES", "AccessDeniedException"]),
    (
        Refused::Network,
        &[
            "Network is unreachable",
            "ENETUNREACH",
            "gaierror",
            "UnknownHostException",
            "getaddrinfo",
            "lookup address",
        ],
    ),
    (Refused::Attributes, &["Read-only file system", "EROFS"]),
    (Refused::Process, &["Operation not permitted", "EPERM"]),
    (Refused::Other, &["Function not implemented", "ENOSYS"]),
];

/// The refusal that one line of a runtime or a compiler tells of.
pub fn refusal_in(line: &str) -> Option<Refusal> {
    let (of, _) = SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| line.contains(sign)))?;
    let words = line.trim().trim_start_matches(super::c::REFUSED);
    let words = super::jvm::exception_in(words).unwrap_or(words);
    Some(Refusal { of: *of, words: shortened(words) })
}
