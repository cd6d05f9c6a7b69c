//! Builds C, C++ and Rust.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;

use super::{Build, Command};
use crate::program::Built;
use crate::tool::Tool;
use crate::tool::catalogue::{CC, CXX, RUSTC};
use crate::{Error, Language, Runner};

/// The judge's GCC only warns of these, and newer compilers refuse them.
const OLD_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
/// Every thread reserves as much, and a 32-bit program has 2 GB for all of them.
const LARGEST_WINDOWS_STACK_MB: u64 = 512;

impl Build<'_> {
    /// The judge links statically, which also halves the time that a run takes to start. Not every
    /// system has the libraries for it.
    pub fn native(&mut self, name: &str, standards: &[&'static str]) -> Command {
        const OPTIONS: [&str; 4] = ["-O2", "-Wuninitialized", "-Wno-unused-result", "-static"];
        self.save(name)?;
        fs::create_dir_all(self.built.path("fallback/bits"))?;
        fs::write(self.built.path("fallback/bits/stdc++.h"), include_str!("stdc++.h"))?;
        let headers = self.built.home()?.to_string_lossy().into_owned();
        let own = if self.built.language == Language::C { OLD_C } else { "" };
        let common =
            ["-DONLINE_JUDGE", "-DBOJ", "-idirafter", "fallback", "-iquote", &headers, name];
        self.built.options = own.split_whitespace().chain(common).map(String::from).collect();
        let system = if cfg!(windows) { self.for_windows()? } else { "-pthread -lm".into() };
        self.built.options.extend(system.split(' ').map(String::from));

        let is_about_linking = |errors: &str| {
            ["cannot find -l", "unable to find library", "-static"]
                .iter()
                .any(|sign| errors.contains(sign))
        };
        if cfg!(target_os = "linux") {
            match self.compile_as_any(standards, &OPTIONS) {
                Err(Error::Compile(errors)) if is_about_linking(&errors) => {}
                other => return other,
            }
        }
        self.compile_as_any(standards, &OPTIONS[..3])
    }

    pub fn rust(&mut self) -> Command {
        self.save("main.rs")?;
        self.built.options = vec!["-O".into(), "main.rs".into()];
        if cfg!(windows) {
            let (is_microsofts, stack) = (self.links_as_microsoft("-vV")?, self.stack_bytes());
            let flag = if is_microsofts { "/STACK:" } else { "-Wl,--stack," };
            self.built.options.push(format!("-Clink-arg={flag}{stack}"));
        }
        self.compile_as_any(&["--edition=2021", "--edition=2024", "--edition=2018"], &[])
    }

    fn for_windows(&mut self) -> Result<String, Error> {
        let stack = self.stack_bytes();
        if self.links_as_microsoft("-dumpmachine")? {
            return Ok(format!("-D_CRT_SECURE_NO_WARNINGS -D_USE_MATH_DEFINES -Wl,/STACK:{stack}"));
        }
        // The parts of MinGW disagree on how a Korean path is encoded. With `-save-temps` they pass
        // each other names in the current folder, and no path.
        let temporaries = match self.built.folder.path().to_str() {
            Some(path) if path.is_ascii() => "",
            _ => " -save-temps",
        };
        Ok(format!("-static -D__USE_MINGW_ANSI_STDIO=1 -Wl,--stack,{stack}{temporaries}"))
    }

    fn links_as_microsoft(&mut self, question: &str) -> Result<bool, Error> {
        Ok(self.run(&mut self.built.compiler(), &[question])?.contains("msvc"))
    }

    fn stack_bytes(&self) -> u64 {
        self.limits.memory_mb.min(LARGEST_WINDOWS_STACK_MB) << 20
    }

    /// Judges offer several versions of a language. If none works, the first one's errors are shown.
    fn compile_as_any(&mut self, versions: &[&'static str], options: &[&str]) -> Command {
        let mut first_errors = None;
        for &version in versions {
            self.built.version = version;
            match self.built.compile(self.runner, "program", options) {
                Ok((executable, warnings)) => {
                    self.built.warnings = self.built.with_own_name(&warnings);
                    return Ok((vec![executable.into()], Vec::new()));
                }
                Err(Error::Compile(errors)) => _ = first_errors.get_or_insert(errors),
                Err(other) => return Err(other),
            }
        }
        Err(Error::Compile(first_errors.unwrap_or_default()))
    }
}

impl Built {
    /// Returns the executable and the compiler's warnings.
    pub fn compile(
        &self,
        runner: &mut Runner,
        name: &str,
        options: &[&str],
    ) -> Result<(PathBuf, String), Error> {
        let name = format!("{name}{EXE_SUFFIX}");
        let common = self.options.iter().map(String::as_str);
        let words: Vec<&str> =
            [self.version, "-o", &name].into_iter().chain(common).chain(options.to_vec()).collect();
        let warnings = self.compiler().run(runner, self.folder.path(), &words)?.stderr;
        Ok((self.path(&name), warnings))
    }

    fn compiler(&self) -> Tool {
        Tool::new(match self.language {
            Language::Rust => RUSTC,
            Language::C => CC,
            _ => CXX,
        })
    }
}
