//! The environment variables that a program or a tool sees.

use std::ffi::OsString;
use std::path::Path;

pub type Variables = Vec<(OsString, OsString)>;

/// What a runtime may need in order to start at all.
const NEEDED: &[&str] = if cfg!(windows) {
    &[
        "PATH",
        "PATHEXT",
        "JAVA_HOME",
        "COMSPEC",
        "SYSTEMDRIVE",
        "SYSTEMROOT",
        "USERPROFILE",
        "WINDIR",
    ]
} else {
    &["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"]
};

const TEMPORARY: &[&str] = if cfg!(windows) { &["TEMP", "TMP"] } else { &["TMPDIR"] };

/// These put escape codes into output that goes to no terminal.
const FORCE_COLOUR: [&str; 2] = ["FORCE_COLOR", "CLICOLOR_FORCE"];

/// Starts of the names that change what a compiler accepts or how a runtime behaves.
const CHANGE_A_LANGUAGE: [&str; 9] = [
    "PYTHON",
    "NODE_OPTIONS",
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
];

/// For a built program and a confined tool: next to nothing, as on a judge. The folder is also its home.
pub fn clean(temporary: &Path) -> Variables {
    let mut variables = inherited(|name| NEEDED.contains(&name), temporary);
    variables.extend([utf8_locale(), ("HOME".into(), temporary.into())]);
    variables
}

/// `PATH`, with the folder of that executable first.
pub fn path_that_finds(executable: &Path) -> Option<(OsString, OsString)> {
    let own = std::env::var_os("PATH").unwrap_or_default();
    let folders = [executable.parent()?.into()].into_iter().chain(std::env::split_paths(&own));
    Some(("PATH".into(), std::env::join_paths(folders).ok()?))
}

/// For a command, which may be any script and depend on anything.
pub fn for_command(temporary: &Path) -> Variables {
    inherited(|name| !FORCE_COLOUR.contains(&name), temporary)
}

/// For a tool that is not confined, which version managers find through variables of their own.
pub fn for_tool(temporary: &Path) -> Variables {
    let is_kept = |name: &str| {
        !FORCE_COLOUR.iter().chain(&CHANGE_A_LANGUAGE).any(|start| name.starts_with(start))
    };
    let mut variables = inherited(is_kept, temporary);
    variables.extend([utf8_locale(), ("LANGUAGE".into(), "".into())]);
    #[cfg(windows)]
    variables.push(("PATH".into(), crate::tool::search::path()));
    variables
}

fn inherited(is_kept: impl Fn(&str) -> bool, temporary: &Path) -> Variables {
    // Windows ignores the case of names, and writes `Path`.
    let kept = std::env::vars_os().filter(|(name, _)| {
        let name = if cfg!(windows) { name.to_ascii_uppercase() } else { name.clone() };
        is_kept(&name.to_string_lossy())
    });
    kept.chain(TEMPORARY.iter().map(|name| (name.into(), temporary.into()))).collect()
}

/// Without it, Java cannot name the files of a Korean class or package.
fn utf8_locale() -> (OsString, OsString) {
    ("LC_ALL".into(), if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }.into())
}
