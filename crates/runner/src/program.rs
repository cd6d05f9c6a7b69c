//! Something that is ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use meltgrid_judge::runs::{Refused, trace};

use crate::build::{Build, Launch};
use crate::built::Built;
use crate::environment::{self, Variables};
use crate::request::Interruption;
use crate::{Ending, Error, Limits, Outcome, Runner, platform};

pub const MB: u64 = 1 << 20;

/// A built source file, or a command. Its temporary folder goes when the last copy is dropped.
#[derive(Clone)]
pub struct Program {
    pub toolchain: &'static dyn Toolchain,
    /// The executable or interpreter, with any options of its own.
    pub launcher: Vec<OsString>,
    pub arguments: Vec<OsString>,
    /// `None` for a command.
    pub built: Option<Arc<Built>>,
    /// Whether it prints a trace when it goes wrong or is stopped at a limit.
    pub is_inspected: bool,
    pub has_sanitizers: bool,
    /// Whether it is in a harness that runs it on many inputs.
    pub is_warm: bool,
}

/// What differs between runtimes. The defaults are those of a native program.
pub trait Toolchain: Sync {
    fn build(&self, build: &mut Build) -> Result<Launch, Error>;

    /// The same program, made to print a trace when it goes wrong; `None` if no such build works.
    fn inspected(&self, _: &mut Runner, program: &Program) -> Result<Option<Program>, Error> {
        Ok(Some(program.inspected(program.launcher.clone(), false)))
    }

    /// Sets up a harness that runs the program on many inputs, and returns the arguments that start it.
    fn harness(&self, _: &mut Runner, _: &Built) -> Result<Option<Vec<OsString>>, Error> {
        Ok(None)
    }

    /// The options that go between the interpreter and the program.
    fn options(&self, _: &Program, _: Limits) -> Vec<String> {
        Vec::new()
    }

    fn variables(&self, _: &Program) -> Variables {
        Vec::new()
    }

    /// The system's limit on the stack, which is also the size of each thread's.
    fn stack_bytes(&self, _: &Program, limits: Limits) -> u64 {
        limits.memory_mb.saturating_mul(MB)
    }

    /// The bytes of stack that the program has here, and those that a judge gives, if they can differ.
    fn stack_here_and_there(&self, program: &Program, limits: Limits) -> Option<(u64, u64)> {
        Some((program.stack_ceiling()?, self.stack_bytes(program, limits)))
    }

    /// The signal on which an inspected program prints where it is.
    fn interruption(&self) -> Option<Interruption> {
        Some(Interruption::Abort)
    }

    /// Puts an inspected program's trace on standard error, in a form that can be read.
    fn gather_trace(&self, _: &mut Outcome) {}
}

/// A command, of whose language nothing is known.
struct Unknown;

impl Toolchain for Unknown {
    fn build(&self, _: &mut Build) -> Result<Launch, Error> {
        unreachable!("a command is not built")
    }
}

impl Program {
    pub fn new(toolchain: &'static dyn Toolchain, launch: Launch, built: Option<Built>) -> Self {
        let (launcher, arguments) = launch;
        let built = built.map(Arc::new);
        Self {
            toolchain,
            launcher,
            arguments,
            built,
            is_inspected: false,
            has_sanitizers: false,
            is_warm: false,
        }
    }

    /// A command that runs as it is, in the current folder and without a shell.
    pub fn command(words: &[OsString]) -> Self {
        Self::new(&Unknown, (words[..1].into(), words[1..].into()), None)
    }

    /// The bytes of stack that it has on this system, and those that a judge would give it, if that
    /// is more. A virtual machine for Java makes its own stack, and always has enough.
    pub fn stack_shortfall(&self, limits: Limits) -> Option<(u64, u64)> {
        self.toolchain.stack_here_and_there(self, limits).filter(|(here, there)| here < there)
    }

    pub fn stack_ceiling(&self) -> Option<u64> {
        platform::stack_ceiling(self.launcher[0].as_ref())
    }

    pub fn inspected(&self, launcher: Vec<OsString>, has_sanitizers: bool) -> Self {
        Self { launcher, is_inspected: true, has_sanitizers, ..self.clone() }
    }

    pub fn command_line(&self, limits: Limits) -> Vec<OsString> {
        let options = self.toolchain.options(self, limits).into_iter().map(OsString::from);
        self.launcher.iter().cloned().chain(options).chain(self.arguments.iter().cloned()).collect()
    }

    pub fn environment(&self, temporary: &Path) -> Variables {
        let Some(built) = &self.built else { return environment::for_command(temporary) };
        let of_the_runtime = built.needs.variables.clone();
        [environment::clean(temporary), of_the_runtime, self.toolchain.variables(self)].concat()
    }

    /// Sanitizers need memory of their own.
    pub fn enforced(&self, mut limits: Limits) -> Limits {
        if self.has_sanitizers {
            limits.memory_mb = limits.memory_mb.saturating_mul(3).saturating_add(256);
        }
        limits
    }

    /// Adds the runtime's own account to what the system saw, and puts the user's file in place of the copy.
    pub fn interpret(&self, mut outcome: Outcome, is_confined: bool) -> Result<Outcome, Error> {
        if let Some(built) = &self.built {
            if self.is_inspected {
                self.toolchain.gather_trace(&mut outcome);
            }
            outcome.stderr = built.with_own_name(&outcome.stderr);
            let name = built.own_name();
            let file = trace::File::new(built.language.runtime(), &name, &built.text);
            outcome.is_accident = file.is_accident(&outcome);
            if is_confined {
                outcome.refusal = file.refusal(&outcome.stderr);
            }
            // macOS gives one error for every kind of refusal.
            if let Some(refusal) = outcome.refusal.as_mut().filter(|_| cfg!(target_os = "macos")) {
                refusal.of = Refused::Other;
            }
        } else {
            outcome.is_accident =
                matches!(outcome.ending, Ending::Crashed(_)) && trace::was_struck_down(&outcome);
        }
        let runtime = self.built.as_ref().map(|built| built.language.runtime());
        if trace::lacks_memory(runtime, &outcome) {
            if platform::limits_address_space() && !self.is_inspected && !self.is_warm {
                return Err(Error::Disturbed(
                    "it ran out of memory under this shell's `ulimit`, and not under the judge's limit. \
                     Lift that limit, and try again".into(),
                ));
            }
            outcome.ending = Ending::OutOfMemory;
        }
        Ok(outcome)
    }
}
