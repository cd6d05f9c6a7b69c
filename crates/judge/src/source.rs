//! A program's source file, and what can be seen in it without a run.

use crate::message;
use crate::runs::source::has_word;
use crate::runs::trace::{File, refusal_in};

use crate::{Finding, Kind, Runtime};

/// A program's source file. Traces are expected to call it by its name alone.
#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    pub text: String,
    pub runtime: Runtime,
    pub warnings: String,
    /// For Java, the full name of the class that is started.
    pub main_class: Option<String>,
    /// Whether it built with a compiler that knows what only Windows has.
    pub is_built_for_windows: bool,
    /// The version of its language that it was built as and the judge's default, if they differ.
    pub other_version: Option<(&'static str, &'static str)>,
}

/// How compilers complain, and then the linkers of GNU and of Apple. Apple's puts `_` before a name.
const COMPLAINTS: [&str; 3] = ["error:", "undefined reference", "\", referenced from"];

/// Names that only Microsoft's compiler or Windows has.
const WINDOWS_ONLY: [&str; 17] = [
    "scanf_s",
    "printf_s",
    "sscanf_s",
    "sprintf_s",
    "gets_s",
    "strcpy_s",
    "strcat_s",
    "fopen_s",
    "freopen_s",
    "_getch",
    "__int64",
    "_countof",
    "stdafx.h",
    "pch.h",
    "conio.h",
    "windows.h",
    "Windows.h",
];

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>, runtime: Runtime) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            runtime,
            warnings: String::new(),
            main_class: None,
            is_built_for_windows: false,
            other_version: None,
        }
    }

    /// The text of a line, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.file().line(number)
    }

    /// What the compiler's errors show, beyond their own words.
    pub fn findings_of_errors(&self, errors: &str) -> Vec<Finding> {
        // An error also quotes lines of the source, so only the compiler's own words count.
        let complaints =
            errors.lines().filter(|line| COMPLAINTS.iter().any(|start| line.contains(start)));
        let is_missing = |name: &&str| {
            self.runtime == Runtime::C
                && complaints
                    .clone()
                    .any(|line| has_word(line, name) || has_word(line, &format!("_{name}")))
        };
        WINDOWS_ONLY.into_iter().filter(is_missing).map(|name| self.windows_only(name)).collect()
    }

    /// A file that a confined compiler could not open.
    pub(crate) fn refusal_in_errors(&self, errors: &str) -> Option<Finding> {
        let is_refused =
            |line: &&str| line.contains("error: ") && line.contains(": Permission denied");
        let complaint = errors.lines().find(is_refused)?;
        let refusal = refusal_in(complaint.split_once("error: ")?.1)?;
        Some(Finding::of_refusal(&refusal))
    }

    fn windows_only(&self, name: &str) -> Finding {
        Finding::new(Kind::NotPortable, message!("windows-only", name = name))
            .at(self.first_line(|line| has_word(line, name)))
    }

    /// Looks for such names in the text. That is safe only where no macro, condition or long comment
    /// could keep a name from being used.
    fn windows_names(&self) -> Vec<Finding> {
        let is_plain = !self.text.contains("#if") && !self.text.contains("/*");
        let is_used = |name: &&str| {
            self.first_line(|line| has_word(line, name)).is_some()
                && self
                    .first_line(|line| line.contains("#define") && has_word(line, name))
                    .is_none()
        };
        let names = WINDOWS_ONLY.into_iter().filter(|_| is_plain).filter(is_used);
        names.map(|name| self.windows_only(name)).collect()
    }

    /// What was forgiven here, and would not be on the judge.
    pub(crate) fn unportable(&self) -> Vec<Finding> {
        if self.runtime == Runtime::C && self.is_built_for_windows {
            return self.windows_names();
        }
        let Some(full_name) = &self.main_class else { return Vec::new() };
        let (package, class) = full_name.rsplit_once('.').unwrap_or(("", full_name));
        let mut findings = Vec::new();
        if !package.is_empty() {
            let line = self.first_line(|line| has_word(line, "package"));
            findings.push(Finding::new(Kind::NotPortable, message!("java-package")).at(line));
        }
        if class != "Main" {
            let name = class.rsplit('$').next().unwrap_or(class);
            let line = self.first_line(|line| has_word(line, "class") && has_word(line, name));
            findings.push(
                Finding::new(Kind::NotPortable, message!("java-class", name = name)).at(line),
            );
        }
        findings
    }

    /// Whether some line of Python names that function outside a comment.
    pub(crate) fn calls(&self, function: &str) -> bool {
        self.text.lines().any(|line| has_word(line.split('#').next().unwrap_or(line), function))
    }

    /// The file as the reader of traces needs it.
    pub(crate) fn file(&self) -> File<'_> {
        File::new(self.runtime, &self.name, &self.text)
    }

    fn first_line(&self, holds: impl Fn(&str) -> bool) -> Option<usize> {
        self.text
            .lines()
            .position(|line| holds(line.split("//").next().unwrap_or(line)))
            .map(|index| index + 1)
    }
}
