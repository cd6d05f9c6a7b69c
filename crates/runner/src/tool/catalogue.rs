//! What each tool is called on each system, and how to get it there.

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
    /// Whether it is started for every run of a program, and not just to build one.
    pub is_runtime: bool,
    /// Whether a wrapper that the user names is passed by. That of a quick runtime can take longer than a whole run.
    pub passes_wrapper_by: bool,
    /// Another tool that it starts.
    pub linker: Option<&'static Kind>,
}

const fn compiler(
    variable: &'static str,
    on_unix: &'static str,
    on_windows: &'static [&'static str],
    question: Question,
) -> Kind {
    Kind {
        variable,
        on_unix,
        on_windows,
        question,
        is_runtime: false,
        passes_wrapper_by: false,
        linker: None,
    }
}

const fn runtime(
    variable: &'static str,
    on_unix: &'static str,
    on_windows: &'static [&'static str],
    question: Question,
) -> Kind {
    Kind {
        is_runtime: true,
        passes_wrapper_by: true,
        ..compiler(variable, on_unix, on_windows, question)
    }
}

pub const CC: Kind = compiler("CC", "cc", &["gcc", "clang"], place::OF_C);
pub const CXX: Kind = compiler("CXX", "c++", &["g++", "clang++"], place::OF_C);
pub const RUSTC: Kind =
    Kind { linker: Some(&CC), ..compiler("RUSTC", "rustc", &["rustc"], place::OF_RUSTC) };
pub const JAVAC: Kind = compiler("JAVAC", "javac", &["javac"], place::OF_JAVAC);
pub const KOTLINC: Kind = compiler("KOTLINC", "kotlinc", &["kotlinc"], place::OF_KOTLINC);
pub const JAVA: Kind =
    Kind { passes_wrapper_by: false, ..runtime("JAVA", "java", &["java"], place::OF_JAVA) };
pub const PYTHON: Kind =
    runtime("PYTHON", "python3", &["python", "py", "python3"], place::OF_PYTHON);
pub const PYPY: Kind = runtime("PYPY", "pypy3", &["pypy3", "pypy"], place::OF_PYTHON);
pub const NODE: Kind = runtime("NODE", "node", &["node"], place::OF_NODE);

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
