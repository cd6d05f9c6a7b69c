//! Something that is ready to run.

use std::ffi::OsString;

use tempfile::TempDir;

use crate::{Ending, Language, Limits, Outcome};

/// A built source file, or a command. Its temporary folder goes when it is dropped.
#[derive(Debug)]
pub struct Program {
    /// The executable or interpreter, with any options of its own.
    pub(crate) launcher: Vec<OsString>,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) language: Option<Language>,
    pub(crate) folder: Option<TempDir>,
}

/// The most stack that a JVM accepts.
const LARGEST_JAVA_STACK_MB: u64 = 1024;

impl Program {
    /// A command that runs as it is, in the current folder and without a shell.
    pub fn command(
        executable: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { launcher: vec![executable.into()], arguments, language: None, folder: None }
    }

    /// The command line. Virtual machines are told the limits, since they manage their own memory.
    pub(crate) fn command_line(&self, limits: Limits) -> Vec<OsString> {
        let memory = limits.memory_mb;
        let options = match self.language {
            Some(Language::Java) => vec![
                format!("-Xmx{memory}m"),
                format!("-Xss{}m", memory.min(LARGEST_JAVA_STACK_MB)),
                "-XX:+UseSerialGC".into(),
                "-XX:-UsePerfData".into(),
                "-Dfile.encoding=UTF-8".into(),
                "-DONLINE_JUDGE=1".into(),
            ],
            // Node must notice the end of its stack before the system does.
            Some(Language::JavaScript) => vec![
                format!("--max-old-space-size={memory}"),
                format!("--stack-size={}", memory.min(1024) * 1000),
            ],
            _ => Vec::new(),
        };
        let options = options.into_iter().map(OsString::from);
        self.launcher.iter().cloned().chain(options).chain(self.arguments.iter().cloned()).collect()
    }

    /// A JVM keeps garbage until its heap is full, so `-Xmx` judges it and this is only a backstop.
    pub(crate) fn enforced(&self, limits: Limits) -> Limits {
        match self.language {
            Some(Language::Java) => Limits {
                memory_mb: limits.memory_mb.saturating_mul(2).saturating_add(256),
                ..limits
            },
            _ => limits,
        }
    }

    /// Runtimes that run out of memory say so and crash.
    pub(crate) fn interpret(mut outcome: Outcome) -> Outcome {
        const SIGNS: [&str; 3] = ["heap out of memory", "MemoryError", "std::bad_alloc"];
        if matches!(outcome.ending, Ending::Crashed(_))
            && SIGNS.iter().any(|sign| outcome.stderr.contains(sign))
        {
            outcome.ending = Ending::OutOfMemory;
        }
        outcome
    }
}
