//! Compilers and interpreters, and running one in a build's folder.

pub mod catalogue;
#[cfg(windows)]
pub mod search;

use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;

use meltgrid_judge::runs::trace::was_struck_down;

use self::catalogue::Kind;
use crate::built::Built;
use crate::{Ending, Error, Limits, Outcome, Runner};

/// Kotlin's compiler is slow, and works on several threads.
const LIMITS: Limits = Limits::new(Duration::from_secs(150), 4096);

/// What compilers, linkers and virtual machines say when the machine fails them.
const TROUBLES: [&str; 16] = [
    "No space left on device",
    "not enough space on the disk",
    "Disk quota exceeded",
    "Input/output error",
    "Resource temporarily unavailable",
    "Killed signal terminated program",
    "terminated with signal",
    "unable to execute command",
    "(signal: ",
    "internal compiler error",
    "Cannot allocate memory",
    "out of memory",
    "memory exhausted",
    "insufficient memory",
    "Could not reserve enough space",
    "Error occurred during initialization of VM",
];
const ADVICE: &str = "Check the free memory and disk space, and any `ulimit`, and try again";

/// A compiler or an interpreter, found by its usual names unless its variable says otherwise.
pub struct Tool {
    kind: Kind,
    pub words: Vec<OsString>,
    /// What to try if it proves to be a stub, the last first. `None` if the user chose it.
    others: Option<Vec<OsString>>,
}

impl Tool {
    pub fn new(kind: Kind) -> Self {
        let Some(given) =
            std::env::var(kind.variable).ok().filter(|value| !value.trim().is_empty())
        else {
            let mut others = candidates(kind);
            others.reverse();
            let usual = if cfg!(windows) { kind.on_windows[0] } else { kind.on_unix };
            let first = others.pop().unwrap_or_else(|| usual.into());
            return Self { kind, words: vec![first], others: Some(others) };
        };
        // A value such as `ccache g++` is several words, unless it names a file.
        let mut words: Vec<OsString> = if Path::new(&given).is_file() {
            vec![given.into()]
        } else {
            given.split_whitespace().map(Into::into).collect()
        };
        // Tools run in another folder.
        if Path::new(&words[0]).components().count() > 1
            && let Ok(absolute) = path::absolute(&words[0])
        {
            words[0] = absolute.into();
        }
        Self { kind, words, others: None }
    }

    /// A refusal of the program is [`Error::Compile`], with what the tool said.
    ///
    /// Windows and macOS come with stubs that only tell where to get the real tool. So after a
    /// failure, one that was found by name must show that it works before the program is blamed.
    pub fn run(
        &mut self,
        runner: &mut Runner,
        built: &Built,
        options: &[&str],
    ) -> Result<Outcome, Error> {
        loop {
            let missing = match self.attempt(runner, built, options) {
                Err(Error::Compile(errors)) if self.others.is_some() => {
                    match self.attempt(runner, built, &[self.kind.probe]) {
                        Ok(_) => return Err(Error::Compile(errors)),
                        Err(Error::Compile(said)) => {
                            let said = said.trim().lines().next().unwrap_or_default();
                            self.missing(format!("it does not work ({said})"))
                        }
                        Err(other) => other,
                    }
                }
                Err(missing @ Error::MissingTool { .. }) => missing,
                // A stub may also fail without a word.
                Err(failed @ Error::ToolFailed { .. }) => failed,
                other => return other,
            };
            self.words = vec![self.others.as_mut().and_then(Vec::pop).ok_or(missing)?];
        }
    }

    fn attempt(
        &self,
        runner: &mut Runner,
        built: &Built,
        options: &[&str],
    ) -> Result<Outcome, Error> {
        let command = self.words.iter().cloned().chain(options.iter().map(Into::into)).collect();
        let outcome =
            runner.run_tool(command, built.folder.path(), LIMITS).map_err(|error| match error {
                Error::Start { cause, .. } => self.missing(cause),
                Error::Disturbed(cause) => self.failed(cause),
                other => other,
            })?;
        let said = format!("{}{}", outcome.stderr, outcome.stdout).replace("\r\n", "\n");
        // A compiler quotes the source, so words that the program holds itself show nothing.
        let is_trouble = |line: &&str| {
            TROUBLES.iter().any(|sign| line.contains(sign) && !built.text.contains(sign))
        };
        Err(match (&outcome.ending, said.lines().find(is_trouble)) {
            (Ending::Finished, _) => return Ok(outcome),
            (Ending::Crashed(_), Some(trouble)) => {
                self.failed(format!("{}. {ADVICE}", trouble.trim().trim_end_matches('.')))
            }
            (Ending::Crashed(how), _) if was_struck_down(&outcome) => {
                self.failed(format!("it ended with {how}. {ADVICE}"))
            }
            (Ending::Crashed(how), _) if said.trim().is_empty() => {
                self.failed(format!("it gave no reason ({how})"))
            }
            (Ending::Crashed(_), _) => Error::Compile(said),
            _ => self.failed("it ran out of time, memory or room for output".into()),
        })
    }

    fn failed(&self, cause: String) -> Error {
        Error::ToolFailed { tool: format!("`{}`", self.words[0].to_string_lossy()), cause }
    }

    fn missing(&self, cause: String) -> Error {
        let tool = self.words[0].to_string_lossy().into();
        Error::MissingTool { tool, variable: self.kind.variable, cause }
    }

    /// The executable that the tool said it is, if it has no options of its own. A version manager's
    /// wrapper can take longer to start than a whole run, and needs the user's environment.
    pub fn or_exactly(self, said: &str) -> Vec<OsString> {
        if self.words.len() == 1 && Path::new(said.trim()).is_file() {
            vec![said.trim().into()]
        } else {
            self.words
        }
    }
}

#[cfg(windows)]
fn candidates(kind: Kind) -> Vec<OsString> {
    search::all(kind.on_windows).into_iter().map(Into::into).collect()
}

#[cfg(not(windows))]
fn candidates(kind: Kind) -> Vec<OsString> {
    vec![kind.on_unix.into()]
}
