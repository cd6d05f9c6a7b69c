//! C and C++.

use std::fs;
use std::time::Duration;

use meltgrid_judge::runs::trace::c::{
    FILL_UNSET_VARIABLES, MISSING_FILE, REDIRECTED_TO_FILE, REFUSED,
};

use super::dialect::Dialect;
use super::precompiled::header_for;
use crate::build::{Build, Launch, MAIN};
use crate::environment::Variables;
use crate::parts::c::{options_for_headers, provide_headers};
use crate::program::Toolchain;
use crate::{Ending, Error, Language, Limits, Program, Runner};

pub struct C;

/// No option makes clang take `bool seen[n][m] = {0}`, as GCC does in C++.
const ONLY_GCC_TAKES: &str = "variable-sized object may not be initialized";

/// libc++ names the assertion that failed only in its debug mode.
const ASSERTIONS: &str =
    "-O0 -g -w -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// Alignment is not checked, since that stops at the first mention of an unset pointer. The line that
/// matters is the one that reads through it.
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize=alignment \
    -fno-sanitize-recover=all -fno-omit-frame-pointer files.c -ldl";
/// The handlers print a trace on an abort, which is how a failed assertion, an uncaught exception and
/// an interruption all end.
const SANITIZER_VARIABLES: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allocator_may_return_null=1:color=never",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// With this argument, a build with sanitizers exits as soon as they have started.
const ONLY_START: &str = "--meltgrid-only-start";

impl Toolchain for C {
    fn build(&self, build: &mut Build) -> Result<Launch, Error> {
        let is_capital_c =
            build.built.sources.main.extension().is_some_and(|extension| extension == "C");
        match compile(build) {
            // To GCC a capital `.C` is C++, but on Windows it is as likely C.
            Err(Error::Compile(errors))
                if is_capital_c && build.built.language == Language::Cpp =>
            {
                build.built.language = Language::C;
                compile(build).map_err(|error| match error {
                    Error::Compile(_) => {
                        build.built.copy = format!("{MAIN}.cpp");
                        Error::Compile(format!(
                            "It builds neither as C nor as C++. As C++:\n{errors}"
                        ))
                    }
                    other => other,
                })
            }
            other => other,
        }
    }

    fn inspected(&self, runner: &mut Runner, program: &Program) -> Result<Option<Program>, Error> {
        let Some(built) = &program.built else { return Ok(None) };
        let choices: &[&[&str]] = if cfg!(windows) {
            // MinGW has no sanitizers, and `files.c` needs `dlsym`.
            &[&[ASSERTIONS]]
        } else {
            &[
                &[ASSERTIONS, SANITIZERS, FILL_UNSET_VARIABLES],
                &[ASSERTIONS, SANITIZERS],
                &[ASSERTIONS],
            ]
        };
        let names = [
            ("MISSING_FILE", MISSING_FILE),
            ("REDIRECTED_TO_FILE", REDIRECTED_TO_FILE),
            ("REFUSED", REFUSED),
            ("ONLY_START", ONLY_START),
        ];
        let definitions = names.map(|(name, text)| format!("#define {name} \"{text}\"\n")).concat();
        fs::write(built.path("files.c"), definitions + include_str!("files.c"))?;
        for options in choices {
            let words: Vec<&str> = options.iter().flat_map(|group| group.split(' ')).collect();
            let executable = match built.compile(runner, "inspected", &words) {
                Ok((executable, _)) => executable,
                // The first build gave the verdict, so a failure here only costs the findings.
                Err(Error::Compile(_) | Error::ToolFailed { .. }) => continue,
                Err(other) => return Err(other),
            };
            let inspected =
                program.inspected(vec![executable.into()], options.contains(&SANITIZERS));
            if !inspected.has_sanitizers || sanitizers_start(runner, &inspected)? {
                return Ok(Some(inspected));
            }
        }
        Ok(None)
    }

    fn variables(&self, program: &Program) -> Variables {
        let variables = SANITIZER_VARIABLES.into_iter().filter(|_| program.is_inspected);
        variables.map(|(name, value)| (name.into(), value.into())).collect()
    }
}

/// On some systems a build with sanitizers links, and then hangs or crashes before `main`.
fn sanitizers_start(runner: &mut Runner, inspected: &Program) -> Result<bool, Error> {
    let mut probe = inspected.inspected(inspected.launcher.clone(), true);
    probe.arguments = vec![ONLY_START.into()];
    Ok(runner.run(&probe, b"", Limits::new(Duration::from_secs(2), 256))?.ending
        == Ending::Finished)
}

fn compile(build: &mut Build) -> Result<Launch, Error> {
    const OPTIONS: [&str; 4] = ["-O2", "-Wuninitialized", "-Wno-unused-result", "-static"];
    let Dialect { extension, compiler, versions, lenient } = Dialect::of(build.built.language);
    build.built.compiler = compiler;
    let file = build.save_at_home(extension)?;
    provide_headers(&build.built.copies)?;
    let system = if cfg!(windows) { for_windows(build)? } else { "-pthread -lm".into() };
    if build.built.language == Language::Cpp && cfg!(target_os = "linux") {
        build.built.precompiled = header_for(build, &[OPTIONS[0], versions[0].1, "-pthread"])?;
    }
    let copies = &build.built.copies;
    let companions = &copies.files[1..=build.built.sources.companions.len()];
    let mut options = Vec::from_iter(lenient.split_whitespace().map(String::from));
    options.extend(options_for_headers(copies, 0));
    options.extend(build.built.precompiled.iter().map(|folder| format!("-I{}", folder.display())));
    // The sources come before the libraries, since a linker looks in those only for what it has met already.
    options.push(file);
    options.extend(companions.iter().map(|companion| companion.way.to_string_lossy().into()));
    options.extend(system.split(' ').map(String::from));
    build.built.options = options;

    // The judge links statically, which also halves the time that a run takes to start. Not every
    // system has the libraries for it.
    let is_about_linking = |errors: &str| {
        ["cannot find -l", "unable to find library", "-static"]
            .iter()
            .any(|sign| errors.contains(sign))
    };
    let compiled = match cfg!(target_os = "linux").then(|| build.compile_as_any(versions, &OPTIONS))
    {
        Some(Err(Error::Compile(errors))) if is_about_linking(&errors) => None,
        other => other,
    };
    compiled.unwrap_or_else(|| build.compile_as_any(versions, &OPTIONS[..3])).map_err(|error| {
        let Error::Compile(errors) = error else { return error };
        let complaints = Vec::from_iter(errors.lines().filter(|line| line.contains(" error: ")));
        let is_ours = !complaints.is_empty() && complaints.iter().all(|line| line.contains(ONLY_GCC_TAKES));
        if is_ours && extension == "cpp" {
            let cause = "it refuses an array of variable size with an initialiser, which the judge's GCC \
                takes. Fill the array with memset, or set CXX to a GCC";
            return Error::ToolFailed { tool: "the C++ compiler".into(), cause: cause.into() };
        }
        // GCC adds a note on each `-Wno-` that it does not know, which says nothing of the program.
        let kept = errors.split_inclusive('\n').filter(|line| !line.contains("-Wno-"));
        Error::Compile(kept.collect())
    })
}

/// Inputs end their lines as on Linux, which testlib refuses on Windows unless `FOR_LINUX` is defined.
fn for_windows(build: &mut Build) -> Result<String, Error> {
    let stack = build.windows_stack_bytes();
    if build.links_as_microsoft("-dumpmachine")? {
        return Ok(format!(
            "-DFOR_LINUX -D_CRT_SECURE_NO_WARNINGS -D_USE_MATH_DEFINES -Wl,/STACK:{stack}"
        ));
    }
    // The parts of MinGW disagree on how a Korean path is encoded. With `-save-temps` they pass
    // each other names in the current folder, and no path.
    let is_plain = build.built.folder().to_str().is_some_and(str::is_ascii);
    let temporaries = if is_plain { "" } else { " -save-temps" };
    Ok(format!("-static -DFOR_LINUX -D__USE_MINGW_ANSI_STDIO=1 -Wl,--stack,{stack}{temporaries}"))
}
