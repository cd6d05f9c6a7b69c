//! What each tool is called on each system, and how to get it there.

use self::Purpose::{Compiler, QuickRuntime, Runtime};
use super::place::{self, Question};

/// A compiler or an interpreter.
#[derive(Clone, Copy)]
pub struct Kind {
    /// The environment variable that overrides it.
    pub variable: &'static str,
    pub on_unix: &'static str,
    /// In the order in which they are tried.
    pub on_windows: &'static [&'static str],
    pub question: Question,
    pub purpose: Purpose,
    /// Another tool that it starts.
    pub linker: Option<&'static Kind>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is started only to build a program.
    Compiler,
    /// It is started for every run.
    Runtime,
    /// It is started for every run, and so quickly that a wrapper around it could take longer than the run.
    QuickRuntime,
}

const fn kind(
    variable: &'static str,
    on_unix: &'static str,
    on_windows: &'static [&'static str],
    question: Question,
    purpose: Purpose,
) -> Kind {
    Kind { variable, on_unix, on_windows, question, purpose, linker: None }
}

pub const CC: Kind = kind("CC", "cc", &["gcc", "clang"], place::OF_C, Compiler);
pub const CXX: Kind = kind("CXX", "c++", &["g++", "clang++"], place::OF_C, Compiler);
pub const RUSTC: Kind =
    Kind { linker: Some(&CC), ..kind("RUSTC", "rustc", &["rustc"], place::OF_RUSTC, Compiler) };
pub const JAVAC: Kind = kind("JAVAC", "javac", &["javac"], place::OF_JAVAC, Compiler);
pub const KOTLINC: Kind = kind("KOTLINC", "kotlinc", &["kotlinc"], place::OF_KOTLINC, Compiler);
pub const JAVA: Kind = kind("JAVA", "java", &["java"], place::OF_JAVA, Runtime);
pub const PYTHON: Kind =
    kind("PYTHON", "python3", &["python", "py", "python3"], place::OF_PYTHON, QuickRuntime);
pub const PYPY: Kind = kind("PYPY", "pypy3", &["pypy3", "pypy"], place::OF_PYTHON, QuickRuntime);
pub const NODE: Kind = kind("NODE", "node", &["node"], place::OF_NODE, QuickRuntime);

/// `system` is as in [`std::env::consts::OS`].
pub fn how_to_get(variable: &str, system: &str) -> String {
    let [windows, macos, debian] = match variable {
        "CC" | "CXX" => [
            "winget install BrechtSanders.WinLibs.POSIX.UCRT",
            "xcode-select --install",
            "sudo apt install g++",
        ],
        "JAVAC" | "JAVA" => [
            "winget install EclipseAdoptium.Temurin.21.JDK",
            "brew install --cask temurin",
            "sudo apt install default-jdk",
        ],
        "PYTHON" => {
            ["winget install Python.Python.3.13", "brew install python", "sudo apt install python3"]
        }
        "NODE" => {
            ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"]
        }
        "PYPY" => {
            ["https://pypy.org/download.html", "brew install pypy3", "sudo apt install pypy3"]
        }
        "KOTLINC" => [KOTLIN, "brew install kotlin", KOTLIN],
        _ => ["https://rustup.rs"; 3],
    };
    match system {
        "windows" => format!("to get it, and then open a new terminal: {windows}"),
        "macos" => format!("to get it: {macos}"),
        _ if debian.contains("apt") => format!("to get it on Debian or Ubuntu: {debian}"),
        _ => format!("to get it: {debian}"),
    }
}

const KOTLIN: &str = "https://kotlinlang.org/docs/command-line.html";
