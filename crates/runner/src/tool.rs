//! Compilers and interpreters, and running one in a build's folder.

use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;

use crate::{Ending, Error, Limits, Outcome, Runner};

/// Kotlin's compiler is slow, and works on several threads.
const LIMITS: Limits = Limits::new(Duration::from_secs(150), 4096);

/// A compiler or an interpreter, from PATH unless its variable says otherwise.
pub struct Tool {
    variable: &'static str,
    pub words: Vec<OsString>,
}

impl Tool {
    pub fn new(variable: &'static str, default: &str) -> Self {
        let given = std::env::var(variable).ok().filter(|value| !value.trim().is_empty());
        let given = given.as_deref().unwrap_or(default);
        // A value such as `ccache g++` is several words, unless it names a file.
        let whole = Path::new(given).is_file();
        let mut words: Vec<OsString> = if whole {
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
        Self { variable, words }
    }

    /// A failure is [`Error::Compile`], with what the tool said.
    pub fn run(
        &self,
        runner: &mut Runner,
        folder: &Path,
        options: &[&str],
    ) -> Result<Outcome, Error> {
        let command = self.words.iter().cloned().chain(options.iter().map(Into::into)).collect();
        let outcome = runner.run_tool(command, folder, LIMITS).map_err(|error| match error {
            Error::Start { command, cause } => {
                Error::MissingTool { tool: command, variable: self.variable, cause }
            }
            other => other,
        })?;
        Err(Error::Compile(match &outcome.ending {
            Ending::Finished => return Ok(outcome),
            Ending::Crashed(how) if outcome.stderr.trim().is_empty() => {
                format!("the compiler failed: {how}")
            }
            Ending::Crashed(_) => outcome.stderr,
            _ => "the compiler ran out of time, memory or room for output".into(),
        }))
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
