//! Something that is ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use meltgrid_judge::runs::{Runtime, trace};
use serde::{Deserialize, Serialize};

use crate::build::Built;
use crate::environment::{self, Variables};
use crate::languages::{self, Toolchain};
use crate::{Ending, Error, Limits, Outcome, platform};

/// A built source file, or a command. Its temporary folder goes when it is dropped.
#[derive(Debug)]
pub struct Program {
    /// The executable or interpreter, with any options of its own.
    pub(crate) launcher: Vec<OsString>,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) built: Option<Arc<Built>>,
    /// Whether it was made by [`Runner::build_for_inspection`](crate::Runner::build_for_inspection).
    pub(crate) is_inspected: bool,
    pub(crate) has_sanitizers: bool,
    /// Whether it was made by [`Runner::build_warm`](crate::Runner::build_warm).
    pub(crate) is_warm: bool,
}

/// The signal on which a runtime prints where it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Interruption {
    Abort,
    Quit,
    Interrupt,
}

impl Program {
    /// A command that runs as it is, in the current folder and without a shell.
    pub fn command(
        executable: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self {
            launcher: vec![executable.into()],
            arguments,
            built: None,
            is_inspected: false,
            has_sanitizers: false,
            is_warm: false,
        }
    }

    /// The text of its source file.
    pub fn source(&self) -> Option<&str> {
        Some(&self.built.as_ref()?.text)
    }

    /// The compiler's warnings of variables that are read before they are set.
    pub fn warnings(&self) -> &str {
        self.built.as_ref().map_or("", |built| &built.warnings)
    }

    /// For Java, the full name of the class that is started.
    pub fn main_class(&self) -> Option<&str> {
        self.built.as_ref()?.main_class.as_deref()
    }

    /// Whether it was built with sanitizers.
    pub fn has_sanitizers(&self) -> bool {
        self.has_sanitizers
    }

    /// The version of its language that it was built as, such as `C++14`, and the judge's default, if it
    /// does not build as that.
    pub fn other_version(&self) -> Option<(&'static str, &'static str)> {
        self.built.as_ref()?.other_version
    }

    /// The bytes of stack that it has on this system, and those that a judge would give it, if that
    /// is more. A virtual machine for Java makes its own stack, and always has enough.
    pub fn stack_shortfall(&self, limits: Limits) -> Option<(u64, u64)> {
        self.toolchain().stack_here_and_there(self, limits).filter(|(here, there)| here < there)
    }

    pub(crate) fn stack_ceiling(&self) -> Option<u64> {
        platform::stack_ceiling(self.launcher[0].as_ref())
    }

    fn runtime(&self) -> Option<Runtime> {
        Some(self.built.as_ref()?.language.runtime())
    }

    pub(crate) fn toolchain(&self) -> &'static dyn Toolchain {
        self.runtime().map_or(&languages::Unknown, languages::toolchain)
    }

    pub(crate) fn inspected(&self, launcher: Vec<OsString>, has_sanitizers: bool) -> Self {
        let (arguments, built) = (self.arguments.clone(), self.built.clone());
        Self { launcher, arguments, built, is_inspected: true, has_sanitizers, is_warm: false }
    }

    pub(crate) fn warm(&self, arguments: Vec<OsString>) -> Self {
        let (launcher, built) = (self.launcher.clone(), self.built.clone());
        Self {
            launcher,
            arguments,
            built,
            is_inspected: false,
            has_sanitizers: false,
            is_warm: true,
        }
    }

    pub(crate) fn command_line(&self, limits: Limits) -> Vec<OsString> {
        let options = self.toolchain().options(self, limits).into_iter().map(OsString::from);
        self.launcher.iter().cloned().chain(options).chain(self.arguments.iter().cloned()).collect()
    }

    pub(crate) fn environment(&self, temporary: &Path) -> Variables {
        match self.built {
            Some(_) => [environment::clean(temporary), self.toolchain().variables(self)].concat(),
            None => environment::for_command(temporary),
        }
    }

    /// Sanitizers need memory of their own.
    pub(crate) fn enforced(&self, mut limits: Limits) -> Limits {
        if self.has_sanitizers {
            limits.memory_mb = limits.memory_mb.saturating_mul(3).saturating_add(256);
        }
        limits
    }

    /// Adds the runtime's own account to what the system saw, and puts the user's file in place of the copy.
    pub(crate) fn interpret(&self, mut outcome: Outcome) -> Result<Outcome, Error> {
        if let Some(built) = &self.built {
            if self.is_inspected {
                self.toolchain().gather_trace(&mut outcome);
            }
            outcome.stderr = built.with_own_name(&outcome.stderr);
            let (runtime, name) = (built.language.runtime(), &built.own_name());
            outcome.is_accident =
                trace::File { runtime, name, text: &built.text }.is_accident(&outcome);
        } else {
            outcome.is_accident =
                matches!(outcome.ending, Ending::Crashed(_)) && trace::was_struck_down(&outcome);
        }
        if trace::lacks_memory(self.runtime(), &outcome) {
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
