//! Finds tools on Windows, where their installers often leave PATH alone.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A variable that names a folder, and the way from there. `*` stands for every folder.
const USUAL_FOLDERS: &[(&str, &str)] = &[
    ("JAVA_HOME", "bin"),
    ("ProgramFiles", "Java/*/bin"),
    ("ProgramFiles", "Eclipse Adoptium/*/bin"),
    ("USERPROFILE", ".jdks/*/bin"),
    ("SystemDrive", "msys64/ucrt64/bin"),
    ("SystemDrive", "msys64/mingw64/bin"),
    ("SystemDrive", "mingw64/bin"),
    ("SystemDrive", "MinGW/bin"),
    ("ProgramFiles", "CodeBlocks/MinGW/bin"),
    ("ProgramFiles(x86)", "Embarcadero/Dev-Cpp/TDM-GCC-64/bin"),
    ("ProgramFiles(x86)", "Dev-Cpp/MinGW64/bin"),
    ("ProgramFiles", "LLVM/bin"),
];

/// PATH, and then the usual folders. A compiler also finds its own DLLs through it.
pub fn path() -> OsString {
    let own = env::var_os("PATH").unwrap_or_default();
    let usual = USUAL_FOLDERS.iter().flat_map(|&(variable, way)| {
        let mut start = Vec::from_iter(env::var_os(variable));
        start.iter_mut().for_each(|start| start.push("\\"));
        way.split('/').fold(start.into_iter().map(PathBuf::from).collect(), below)
    });
    env::join_paths(env::split_paths(&own).chain(usual)).unwrap_or(own)
}

/// The newest version mostly sorts last, so the order is reversed.
fn below(folders: Vec<PathBuf>, name: &str) -> Vec<PathBuf> {
    let inside = |folder: PathBuf| match name {
        "*" => {
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
        }
        _ => vec![folder.join(name)],
    };
    folders.into_iter().flat_map(inside).filter(|folder| folder.is_dir()).rev().collect()
}

/// Every file of one of these names, `.bat` and `.cmd` included.
pub fn all(names: &[&str]) -> Vec<PathBuf> {
    let path = path();
    let named =
        |name: &&str| which::which_in_global(name.to_string(), Some(&path)).into_iter().flatten();
    let mut found: Vec<PathBuf> = names.iter().flat_map(named).collect();
    // An old runtime with no compiler often comes first on PATH, and cannot run a newer one's classes.
    if names == ["java"] {
        let beside = |javac: &Path| javac.with_file_name("java.exe");
        found.splice(..0, all(&["javac"]).first().map(|javac| beside(javac)));
    }
    found
}
