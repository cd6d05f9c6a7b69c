//! The files that runtimes and compilers need.
//!
//! A tool may be installed in a folder that holds much else: a virtual environment in the teacher's own
//! folder, or a compiler in their home. So such a folder is never opened whole, but only the parts named here.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// A name that ends in `*` stands for all that start like it. Those that do not exist are passed over.
const OF_EVERY_SYSTEM: &str = "\
    /lib /lib32 /lib64 /usr/include /usr/lib /usr/lib32 /usr/lib64 /usr/libexec \
    /usr/local/include /usr/local/lib /usr/local/lib64 \
    /usr/share/crypto-policies /usr/share/icu /usr/share/java* /usr/share/locale /usr/share/nodejs \
    /usr/share/zoneinfo \
    /etc/clang /etc/crypto-policies /etc/java* /etc/ld.so.* /etc/ld-musl-* /etc/localtime \
    /etc/pki/tls/openssl.* /etc/pypy* /etc/python* /etc/ssl/openssl.* \
    /dev/random /dev/urandom /dev/zero";
/// All of `/proc` would show other programs' command lines.
const OF_LINUX: &str =
    "/proc/cpuinfo /proc/meminfo /sys/devices/system/cpu /sys/kernel/mm/transparent_hugepage";
const OF_MACOS: &str = "\
    /Applications/Xcode* /Library/Apple /Library/Developer/CommandLineTools /Library/Frameworks/Python.framework \
    /System/Cryptexes /System/Library /System/Volumes/Preboot/Cryptexes \
    /opt/homebrew/Cellar /opt/homebrew/etc/openssl* /opt/homebrew/lib /usr/local/Cellar /usr/local/etc/openssl* \
    /private/var/db/dyld /private/var/db/timezone /private/var/select";

/// The parts of an installation that a running program needs. The sanitizers of clang start the symbolizer.
const TO_RUN: &str = "\
    lib lib32 lib64 libexec conf jre pyvenv.cfg share/zoneinfo ssl/openssl.cnf \
    lib-python lib_pypy site-packages bin/libpypy* bin/llvm-symbolizer";
/// The further parts that a compiler needs. conda keeps the C library in a folder named for the target.
const TO_BUILD: &str = "bin build.txt include aarch64-* x86_64-*";

/// The system's commands, which wrappers and compilers start.
pub fn commands() -> Vec<PathBuf> {
    parts(Path::new("/"), "bin usr/bin")
}

/// The few of those that a solution may start, as to read its input with `cat`.
pub fn basic_commands() -> Vec<PathBuf> {
    commands().iter().flat_map(|folder| parts(folder, "sh bash cat echo env")).collect()
}

/// What every confined process may read.
pub fn of_the_system() -> Vec<PathBuf> {
    let own = if cfg!(target_os = "macos") { OF_MACOS } else { OF_LINUX };
    let mut paths = [OF_EVERY_SYSTEM, own].map(|names| parts(Path::new("/"), names)).concat();
    // The library path may also name the current folder, or a home.
    let holds_libraries = |folder: &PathBuf| folder.ends_with("lib") || folder.ends_with("lib64");
    paths.extend(folders_in("LD_LIBRARY_PATH").into_iter().filter(holds_libraries));
    paths.extend(folders_in("MELTGRID_READABLE"));
    paths
}

pub fn for_running(home: &Path) -> Vec<PathBuf> {
    with_its_environment(home).flat_map(|home| parts(home, TO_RUN)).collect()
}

pub fn for_building(home: &Path) -> Vec<PathBuf> {
    with_its_environment(home).flat_map(|home| parts(home, TO_BUILD)).collect()
}

/// conda puts a JDK into an inner folder, and the libraries that it uses into the environment's own.
fn with_its_environment(home: &Path) -> impl Iterator<Item = &Path> {
    let environment = home.ancestors().find(|folder| folder.join("conda-meta").is_dir());
    [home].into_iter().chain(environment)
}

fn parts(home: &Path, names: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in names.split(' ') {
        let Some(start) = name.strip_suffix('*') else {
            paths.push(home.join(name));
            continue;
        };
        let (folder, start) = start.rsplit_once('/').unwrap_or(("", start));
        let entries = fs::read_dir(home.join(folder)).into_iter().flatten().flatten();
        let alike = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(start));
        paths.extend(alike.map(|entry| entry.path()));
    }
    paths
}

fn folders_in(variable: &str) -> Vec<PathBuf> {
    env::split_paths(&env::var_os(variable).unwrap_or_default()).collect()
}
