//! How each language is built and started: one file for each runtime.

mod c;
mod javascript;
mod jvm;
mod outline;
mod python;
mod rust;

use std::ffi::OsString;

use meltgrid_judge::Runtime;

use crate::build::{Build, Built};
use crate::environment::Variables;
use crate::program::Interruption;
use crate::{Error, Limits, Outcome, Program, Runner};

pub const MB: u64 = 1 << 20;

/// The executable or interpreter with any options of its own, and then the program's arguments.
pub type Launch = (Vec<OsString>, Vec<OsString>);

pub fn toolchain(runtime: Runtime) -> &'static dyn Toolchain {
    match runtime {
        Runtime::C => &c::C,
        Runtime::Rust => &rust::Rust,
        Runtime::Jvm => &jvm::Jvm,
        Runtime::CPython | Runtime::PyPy => &python::Python,
        Runtime::Node => &javascript::Node,
        _ => unreachable!("every runtime has a toolchain"),
    }
}

/// What differs between runtimes. The defaults are those of a native program.
pub trait Toolchain {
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
pub struct Unknown;

impl Toolchain for Unknown {
    fn build(&self, _: &mut Build) -> Result<Launch, Error> {
        unreachable!("a command is not built")
    }
}
