//! Runs a tool, and tells a refusal of the program from a failure of the machine.

use std::path::Path;
use std::time::Duration;

use meltgrid_judge::runs::trace::was_struck_down;

use super::found::{Needs, Tool};
use crate::built::Built;
use crate::confinement::access::Room;
use crate::request::Request;
use crate::{Ending, Error, Limits, Outcome, Runner, environment};

/// Enough for deep templates. Each thread of a compiler reserves this much.
const STACK_BYTES: u64 = 64 << 20;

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

impl Tool {
    /// Runs it in a build's folder. A refusal of the program is [`Error::Compile`], with what the tool said.
    pub fn run(
        &self,
        runner: &mut Runner,
        built: &Built,
        options: &[&str],
    ) -> Result<Outcome, Error> {
        self.run_in(runner, built.folder(), &built.text, options)
    }

    /// The same in any folder of copies. `source` is the text that the tool may quote.
    pub fn run_in(
        &self,
        runner: &mut Runner,
        folder: &Path,
        source: &str,
        options: &[&str],
    ) -> Result<Outcome, Error> {
        let request = self.request(runner, folder, options, Some(&self.to_build))?;
        self.attempt(runner, &request, source)
    }

    /// Runs it with no program in sight, and returns all that it printed. With no `needs` it has the user's
    /// own rights and variables.
    pub fn ask(
        &self,
        runner: &mut Runner,
        options: &[&str],
        needs: Option<&Needs>,
    ) -> Result<String, Error> {
        let request = self.request(runner, &runner.work_folder()?, options, needs)?;
        let outcome = self.attempt(runner, &request, "")?;
        Ok(format!("{}\n{}", outcome.stdout, outcome.stderr))
    }

    fn request(
        &self,
        runner: &Runner,
        folder: &Path,
        options: &[&str],
        needs: Option<&Needs>,
    ) -> Result<Request, Error> {
        let (environment, access) = match runner.confinement.as_ref().zip(needs) {
            Some((confinement, needs)) => {
                // A compiler can put a variable into the program, as Rust's `env!` does.
                let variables = [environment::clean(folder), needs.variables.clone()].concat();
                (variables, Some(confinement.access(&needs.readable, folder, Room::FOR_A_BUILD)))
            }
            None => (environment::for_tool(folder), None),
        };
        Ok(Request {
            command: self.words.iter().cloned().chain(options.iter().map(Into::into)).collect(),
            environment,
            folder: Some(folder.into()),
            input: runner.save_input(b"")?.into(),
            limits: LIMITS,
            stack_bytes: STACK_BYTES,
            interruption: None,
            access,
        })
    }

    fn attempt(
        &self,
        runner: &mut Runner,
        request: &Request,
        source: &str,
    ) -> Result<Outcome, Error> {
        let outcome = runner.exchange(request).map_err(|error| match error {
            Error::Start { cause, .. } => self.missing(cause),
            Error::Disturbed(cause) => self.failed(cause),
            other => other,
        })?;
        let said = format!("{}{}", outcome.stderr, outcome.stdout).replace("\r\n", "\n");
        // A compiler quotes the source, so words that the program holds itself show nothing.
        let is_trouble =
            |line: &&str| TROUBLES.iter().any(|sign| line.contains(sign) && !source.contains(sign));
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
}
