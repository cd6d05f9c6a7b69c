//! Rust.

use std::fs;

use crate::build::{Build, Launch, Version};
use crate::environment::Variables;
use crate::program::{MB, Toolchain};
use crate::request::Interruption;
use crate::tool::catalogue::RUSTC;
use crate::{Error, Limits, Program, Runner};

pub struct Rust;

const EDITIONS: [Version; 3] = [
    ("Rust 2021", "--edition=2021"),
    ("Rust 2024", "--edition=2024"),
    ("Rust 2018", "--edition=2018"),
];

impl Toolchain for Rust {
    fn build(&self, build: &mut Build) -> Result<Launch, Error> {
        let file = build.save_at_home("rs")?;
        build.built.compiler = RUSTC;
        build.built.options = vec!["-O".into(), "--crate-name=main".into(), file];
        if cfg!(target_os = "linux") {
            const OPTIONS: &str = "-O --edition=2021 --crate-type=rlib fixed_keys.rs";
            fs::write(build.built.path("fixed_keys.rs"), include_str!("fixed_keys.rs.txt"))?;
            build.run(RUSTC, &Vec::from_iter(OPTIONS.split(' ')))?;
            build.built.options.push(
                "-Clink-arg=-Wl,--whole-archive,libfixed_keys.rlib,--no-whole-archive".into(),
            );
        }
        if cfg!(windows) {
            let flag = if build.links_as_microsoft("-vV")? { "/STACK:" } else { "-Wl,--stack," };
            build.built.options.push(format!("-Clink-arg={flag}{}", build.windows_stack_bytes()));
        }
        build.compile_as_any(&EDITIONS, &[])
    }

    fn inspected(&self, runner: &mut Runner, program: &Program) -> Result<Option<Program>, Error> {
        match program.built.as_ref().map(|built| built.compile(runner, "inspected", &["-g"])) {
            Some(Ok((executable, _))) => {
                Ok(Some(program.inspected(vec![executable.into()], false)))
            }
            None | Some(Err(Error::Compile(_) | Error::ToolFailed { .. })) => Ok(None),
            Some(Err(other)) => Err(other),
        }
    }

    fn variables(&self, program: &Program) -> Variables {
        Vec::from_iter(program.is_inspected.then(|| ("RUST_BACKTRACE".into(), "1".into())))
    }

    /// Under inspection, a recursion must overflow the stack and say so before memory runs out.
    fn stack_bytes(&self, program: &Program, limits: Limits) -> u64 {
        limits.memory_mb.saturating_mul(if program.is_inspected { MB / 4 } else { MB })
    }

    fn interruption(&self) -> Option<Interruption> {
        None
    }
}
