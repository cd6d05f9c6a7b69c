//! A compiler or an interpreter that has been found.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::common::Common;
use crate::Error;
use crate::environment::Variables;

#[derive(Clone)]
pub struct Tool {
    /// The environment variable that overrides it.
    pub variable: &'static str,
    pub words: Vec<OsString>,
    /// What it needs in order to build a program.
    pub to_build: Needs,
    /// What a program needs that it has built, or that it runs.
    pub to_run: Needs,
    /// Whether it has built a right program under confinement.
    pub is_known_to_build: bool,
}

/// What a process needs besides the system's own files and a clean environment.
#[derive(Clone, Default)]
pub struct Needs {
    pub readable: Vec<PathBuf>,
    pub variables: Variables,
}

impl Tool {
    /// A command of which nothing more is known yet.
    pub fn new(variable: &'static str, words: Vec<OsString>) -> Self {
        Self {
            variable,
            words,
            to_build: Needs::default(),
            to_run: Needs::default(),
            is_known_to_build: false,
        }
    }

    pub fn failed(&self, cause: String) -> Error {
        Error::ToolFailed { tool: format!("`{}`", self.words[0].to_string_lossy()), cause }
    }

    pub fn missing(&self, cause: String) -> Error {
        let tool = self.words[0].to_string_lossy().into();
        Error::MissingTool { tool, variable: self.variable, cause }
    }
}

/// The tools that have been found so far. Its clones share them, so each is looked for only once.
#[derive(Clone, Default)]
pub struct Toolbox {
    tools: Arc<Mutex<HashMap<&'static str, Tool>>>,
    pub common: Common,
}

impl Toolbox {
    pub fn get(&self, variable: &str) -> Option<Tool> {
        self.tools.lock().unwrap_or_else(PoisonError::into_inner).get(variable).cloned()
    }

    pub fn add(&self, tool: Tool) {
        self.tools.lock().unwrap_or_else(PoisonError::into_inner).insert(tool.variable, tool);
    }
}
