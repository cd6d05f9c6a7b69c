//! Makes sure that a compile error is the program's doing, and not that of its confinement.
//!
//! A native compiler can need headers and libraries from anywhere. If one of those is closed to it, every
//! student would get a compile error. So the first such error leads to a build of a program that is right.

use std::fs;

use crate::temporary::temporary_folder;
use crate::tool::catalogue::{CC, CXX, RUSTC};
use crate::tool::found::Tool;
use crate::{Error, Language, Runner, Sources};

/// `build` returns the compiler's errors as [`Error::Compile`].
pub fn ensure_it_can_build(
    runner: &mut Runner,
    language: Language,
    build: impl FnOnce(&mut Runner, Sources) -> Result<(), Error>,
) -> Result<(), Error> {
    let (compiler, name, text) = match language {
        Language::C => (CC, "trial.c", "#include <stdio.h>\nint main(void) { puts(\"\"); }\n"),
        Language::Cpp => (CXX, "trial.cpp", "#include <new>\nint main() { delete new int; }\n"),
        Language::Rust => (RUSTC, "trial.rs", "fn main() {}\n"),
        // These bring all that they need, and showed that they work when they were found.
        Language::Java
        | Language::Kotlin
        | Language::Python
        | Language::PyPy
        | Language::JavaScript => return Ok(()),
    };
    let mut tool = Tool::find(runner, compiler)?;
    if runner.confinement.is_none() || tool.is_known_to_build {
        return Ok(());
    }
    let folder = temporary_folder()?;
    let path = folder.path().join(name);
    fs::write(&path, text)?;
    match build(runner, Sources::beside(&path, language)) {
        Err(Error::Compile(errors)) => {
            let complaint = errors.lines().find(|line| line.contains("error")).unwrap_or(&errors);
            return Err(tool.hindered(complaint));
        }
        other => other?,
    }
    tool.is_known_to_build = true;
    runner.toolbox.add(tool);
    Ok(())
}
