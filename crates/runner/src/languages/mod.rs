//! How each language is built and started: one file for each runtime.

mod c;
mod javascript;
mod jvm;
mod outline;
mod python;
mod rust;

use std::path::{Path, PathBuf};

use meltgrid_judge::Runtime;

use crate::build::Build;
use crate::built::Built;
use crate::program::Toolchain;
use crate::{Error, Language, Limits, Program, Runner};

fn toolchain(runtime: Runtime) -> &'static dyn Toolchain {
    match runtime {
        Runtime::C => &c::C,
        Runtime::Rust => &rust::Rust,
        Runtime::Jvm => &jvm::Jvm,
        Runtime::CPython | Runtime::PyPy => &python::Python,
        Runtime::Node => &javascript::Node,
    }
}

/// Builds a source file as a judge would, and leaves the file and its folder untouched.
///
/// In C, C++, Java and Kotlin the `companions` are compiled with it. The other languages find their
/// modules themselves. The limits matter on Windows, where a stack is fixed when a program is linked.
pub fn build(
    runner: &mut Runner,
    path: &Path,
    companions: Vec<PathBuf>,
    language: Language,
    limits: Limits,
) -> Result<Program, Error> {
    let toolchain = toolchain(language.runtime());
    let mut build = Build { runner, built: Built::start(path, companions, language)?, limits };
    match toolchain.build(&mut build) {
        Ok(launch) => Ok(Program::new(toolchain, launch, Some(build.built))),
        Err(Error::Compile(errors)) => {
            Err(Error::Compile(build.built.renamed(&errors, &path.to_string_lossy())))
        }
        Err(other) => Err(other),
    }
}
