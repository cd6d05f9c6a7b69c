//! How each language is built and started: one file for each runtime.

mod c;
pub mod dialect;
mod javascript;
mod jvm;
mod outline;
mod precompiled;
mod python;
mod rust;
mod trial;

use meltgrid_judge::Runtime;

use crate::build::Build;
use crate::built::Built;
use crate::program::Toolchain;
use crate::{Error, Limits, Program, Runner, Sources};

fn toolchain(runtime: Runtime) -> &'static dyn Toolchain {
    match runtime {
        Runtime::C => &c::C,
        Runtime::Rust => &rust::Rust,
        Runtime::Jvm => &jvm::Jvm,
        Runtime::CPython | Runtime::PyPy => &python::Python,
        Runtime::Node => &javascript::Node,
    }
}

/// Builds a copy of the sources as a judge would. The limits matter on Windows, where a stack is fixed when
/// a program is linked.
pub fn build(runner: &mut Runner, sources: Sources, limits: Limits) -> Result<Program, Error> {
    let language = sources.language;
    let result = try_to_build(runner, sources, limits);
    if let Err(Error::Compile(_)) = result {
        let build = |runner: &mut Runner, sources| try_to_build(runner, sources, limits).map(drop);
        trial::ensure_it_can_build(runner, language, build)?;
    }
    result
}

fn try_to_build(runner: &mut Runner, sources: Sources, limits: Limits) -> Result<Program, Error> {
    let toolchain = toolchain(sources.language.runtime());
    let path = sources.main.clone();
    let mut build = Build { runner, built: Built::start(sources)?, limits };
    match toolchain.build(&mut build) {
        Ok(launch) => Ok(Program::new(toolchain, launch, Some(build.built))),
        Err(Error::Compile(errors)) => {
            Err(Error::Compile(build.built.renamed(&errors, &path.to_string_lossy())))
        }
        Err(other) => Err(other),
    }
}
