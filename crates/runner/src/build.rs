//! Turns a source file into a program, in a temporary folder. `languages` has what differs.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use crate::built::Built;
use crate::tool::catalogue::Kind;
use crate::tool::found::Tool;
use crate::{Error, Limits, Runner};

/// The name under which a source is built. No module can have it, so it hides none of the program's own.
pub const MAIN: &str = "meltgrid-main";

/// Every thread reserves as much, and a 32-bit program has 2 GB for all of them.
const LARGEST_WINDOWS_STACK_MB: u64 = 512;

/// The executable or interpreter with any options of its own, and then the program's arguments.
pub type Launch = (Vec<OsString>, Vec<OsString>);

/// The name of a version of a language, and the compiler's option for it.
pub type Version = (&'static str, &'static str);

/// A build that is under way.
pub struct Build<'a> {
    pub runner: &'a mut Runner,
    pub built: Built,
    pub limits: Limits,
}

impl Build<'_> {
    /// Writes the source into the build's own folder, and returns its path.
    pub fn save(&mut self, name: &str) -> Result<PathBuf, Error> {
        self.built.copy = name.into();
        fs::write(self.built.path(name), &self.built.text)?;
        Ok(self.built.path(name))
    }

    /// Writes the source among its own files, so that it finds them as it does at home. Returns the way to it.
    pub fn save_at_home(&mut self, extension: &str) -> Result<String, Error> {
        self.built.copy = format!("{MAIN}.{extension}");
        let way = self.built.home.join(&self.built.copy);
        fs::write(self.built.path(&way), &self.built.text)?;
        Ok(way.to_string_lossy().into())
    }

    /// Runs a tool in the build's folder, and returns what it printed.
    pub fn run(&mut self, kind: Kind, options: &[&str]) -> Result<String, Error> {
        Ok(Tool::find(self.runner, kind)?.run(self.runner, &self.built, options)?.stdout)
    }

    /// Lets the program use what that tool brings, and returns the tool's command.
    pub fn rely_on(&mut self, kind: Kind) -> Result<Vec<OsString>, Error> {
        let tool = Tool::find(self.runner, kind)?;
        self.built.needs = tool.to_run;
        Ok(tool.words)
    }

    /// Judges offer several versions of a language. If none works, the first one's errors are shown.
    pub fn compile_as_any(
        &mut self,
        versions: &[Version],
        options: &[&str],
    ) -> Result<Launch, Error> {
        self.rely_on(self.built.compiler)?;
        let mut first_errors = None;
        for &(name, option) in versions {
            self.built.options.push(option.into());
            match self.built.compile(self.runner, "program.bin", options) {
                Ok((executable, warnings)) => {
                    self.built.warnings = self.built.with_own_name(&warnings);
                    self.built.other_version = first_errors.map(|_| (name, versions[0].0));
                    return Ok((vec![executable.into()], Vec::new()));
                }
                Err(Error::Compile(errors)) => _ = first_errors.get_or_insert(errors),
                Err(other) => return Err(other),
            }
            self.built.options.pop();
        }
        Err(Error::Compile(first_errors.unwrap_or_default()))
    }

    /// `question` is the option with which the compiler names its target.
    pub fn links_as_microsoft(&mut self, question: &str) -> Result<bool, Error> {
        Ok(self.run(self.built.compiler, &[question])?.contains("msvc"))
    }

    pub fn windows_stack_bytes(&self) -> u64 {
        self.limits.memory_mb.min(LARGEST_WINDOWS_STACK_MB) << 20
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
        let words = Vec::from_iter(["-o", &name].into_iter().chain(common).chain(options.to_vec()));
        let mut compiler = Tool::find(runner, self.compiler)?;
        compiler.to_build.readable.extend(self.precompiled.clone());
        let warnings = compiler.run(runner, self, &words)?.stderr;
        let executable = self.path(&name);
        // A confined linker may not change a file's mode, and passes over that without a word.
        crate::platform::open_to_its_owner(&executable)?;
        Ok((executable, warnings))
    }
}
