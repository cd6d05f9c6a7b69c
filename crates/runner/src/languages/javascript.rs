//! JavaScript, by Node.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::build::{Build, Launch};
use crate::built::Built;
use crate::program::{MB, Toolchain};
use crate::request::Interruption;
use crate::tool::catalogue::NODE;
use crate::{Error, Limits, Program, Runner};

pub struct Node;

/// The stack that the judge tells Node of.
const STACK_BYTES: u64 = 64 * MB;

impl Toolchain for Node {
    fn build(&self, build: &mut Build) -> Result<Launch, Error> {
        // Node would look for this file in every folder above, to learn how to read the program.
        fs::write(build.built.path("package.json"), "{}")?;
        let file = if build.built.sources.main.extension().is_some_and(|it| it == "mjs") {
            checked(build, "mjs")?
        } else if has_modules(&build.built) {
            // A judge never sees that `package.json`, so a plain script must still work beside it.
            checked(build, "cjs").or_else(|_| checked(build, "mjs"))?
        } else {
            checked(build, "js")?
        };

        let preload = build.built.path("meltgrid-preload.cjs");
        let for_windows = if cfg!(windows) { include_str!("as_on_linux.cjs") } else { "" };
        let parts =
            [include_str!("as_to_a_file.cjs"), include_str!("stdin_paths.cjs"), for_windows];
        fs::write(&preload, parts.concat())?;
        Ok((build.rely_on(NODE)?, vec!["--require".into(), preload.into(), file.into()]))
    }

    /// A module cannot be run in a context of its own without experimental options.
    fn harness(&self, _: &mut Runner, built: &Built) -> Result<Option<Vec<OsString>>, Error> {
        if built.copy.ends_with(".mjs") {
            return Ok(None);
        }
        let harness = built.path("meltgrid-warm.cjs");
        fs::write(&harness, [include_str!("warm.cjs"), include_str!("as_to_a_file.cjs")].concat())?;
        Ok(Some(vec![harness.into(), built.path(built.home.join(&built.copy)).into()]))
    }

    fn options(&self, program: &Program, _: Limits) -> Vec<String> {
        let trace = program.is_inspected.then(|| "--trace-sigint".into());
        // A warm process shares the cores with others, so compiling on further threads only costs time.
        let one_thread = program.is_warm.then(|| "--single-threaded".into());
        trace
            .into_iter()
            .chain(one_thread)
            .chain([format!("--stack-size={}", usable_stack(program) / 1024)])
            .collect()
    }

    fn stack_bytes(&self, _: &Program, _: Limits) -> u64 {
        STACK_BYTES + 8 * MB
    }

    fn stack_here_and_there(&self, program: &Program, _: Limits) -> Option<(u64, u64)> {
        Some((usable_stack(program), STACK_BYTES))
    }

    fn interruption(&self) -> Option<Interruption> {
        Some(Interruption::Interrupt)
    }
}

/// Saves the source with that extension, and returns its path if Node can parse it.
fn checked(build: &mut Build, extension: &str) -> Result<PathBuf, Error> {
    let way = build.save_at_home(extension)?;
    build.run(NODE, &["--check", &way])?;
    Ok(build.built.path(way))
}

/// Whether the `package.json` nearest to the source has Node read its `.js` files as modules.
fn has_modules(built: &Built) -> bool {
    let read = |folder: &Path| fs::read(built.path(folder).join("package.json")).ok();
    let package = built.home.ancestors().find_map(read).unwrap_or_default();
    serde_json::from_slice::<Value>(&package).is_ok_and(|package| package["type"] == "module")
}

/// Node believes what it is told, and must notice the end of its stack before the system does.
fn usable_stack(program: &Program) -> u64 {
    program.stack_ceiling().map_or(u64::MAX, |ceiling| ceiling / 9 * 8).min(STACK_BYTES)
}
