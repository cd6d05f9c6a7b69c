//! A second build of a program, which says where it goes wrong.

use std::fs;

use crate::{Error, Language, Program, Runner};

/// For the sanitizers, Rust and `start_up.py`. The handlers print a trace on an abort, which is how
/// a failed assertion, an uncaught exception and an interruption all end.
pub const VARIABLES: [(&str, &str); 4] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:color=never",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
    ("RUST_BACKTRACE", "1"),
    ("MELTGRID_INSPECTS", "1"),
];

const ASSERTIONS: &str =
    "-O0 -g -w -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
const SANITIZERS: &str =
    "-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer files.c -ldl";
/// Fills each unset variable with the same odd bytes, so that reading one shows.
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";

impl Runner {
    /// Builds a program again, so that it prints a trace when it goes wrong or is stopped at a
    /// limit. C and C++ get library assertions, and [sanitizers](Program::has_sanitizers) if the
    /// toolchain has them. `None` for a command, or if no such build works.
    pub fn build_for_inspection(&mut self, program: &Program) -> Result<Option<Program>, Error> {
        let Some(built) = &program.built else { return Ok(None) };
        let with = |launcher, has_sanitizers: bool| Program {
            launcher,
            arguments: program.arguments.clone(),
            built: Some(built.clone()),
            is_inspected: true,
            has_sanitizers,
        };
        let choices: &[&[&str]] = match built.language {
            // MinGW has no sanitizers, and `files.c` needs `dlsym`.
            Language::C | Language::Cpp if cfg!(windows) => &[&[ASSERTIONS]],
            Language::C | Language::Cpp => {
                &[&[ASSERTIONS, SANITIZERS, PATTERN], &[ASSERTIONS, SANITIZERS], &[ASSERTIONS]]
            }
            Language::Rust => &[&["-g"]],
            _ => return Ok(Some(with(program.launcher.clone(), false))),
        };
        fs::write(built.path("files.c"), include_str!("files.c"))?;
        for options in choices {
            let words: Vec<&str> = options.iter().flat_map(|group| group.split(' ')).collect();
            match built.compile(self, "inspected", &words) {
                Ok((executable, _)) => {
                    return Ok(Some(with(vec![executable.into()], options.contains(&SANITIZERS))));
                }
                Err(Error::Compile(_)) => {}
                Err(other) => return Err(other),
            }
        }
        Ok(None)
    }
}
