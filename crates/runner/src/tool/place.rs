//! Asks each tool where it is installed.
//!
//! What `PATH` offers is often a version manager's stand-in, which needs the user's own files and variables.
//! The tool behind it knows its real place, and needs only that.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use crate::environment::Variables;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The real executable, if the tool names one.
    pub executable: Option<PathBuf>,
    /// The folders that it is installed in. They may hold much else.
    pub homes: Vec<PathBuf>,
    /// A further folder that it loads modules from.
    pub modules: Option<PathBuf>,
    /// What it must be told when it has none of the user's variables.
    pub variables: Variables,
}

/// The options with which a tool tells its place, and the reader of what it then prints.
#[derive(Clone, Copy)]
pub struct Question {
    pub options: &'static [&'static str],
    pub read: fn(&str) -> Place,
}

pub const OF_C: Question = Question { options: &["-print-search-dirs"], read: of_c };
pub const OF_RUSTC: Question = Question { options: &["--print", "sysroot"], read: of_rustc };
pub const OF_JAVA: Question = Question {
    options: &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
    read: |said| of_jdk(said, "java"),
};
pub const OF_JAVAC: Question = Question {
    options: &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"],
    read: |said| of_jdk(said, "javac"),
};
/// A dry run ends before the compiler has started, which takes seconds. Java 8 has none, and prints the help.
pub const OF_KOTLINC: Question = Question {
    options: &[
        "-J-XX:-UsePerfData",
        "-J-XshowSettings:properties",
        "-J-XX:+IgnoreUnrecognizedVMOptions",
        "-J--dry-run",
        "-help",
    ],
    read: of_kotlinc,
};
pub const OF_PYTHON: Question =
    Question { options: &["-X", "utf8", "-c", PYTHON_SCRIPT], read: of_python };
pub const OF_NODE: Question =
    Question { options: &["--print", "'executable = ' + process.execPath"], read: of_node };

const PYTHON_SCRIPT: &str = "import site, sys; \
    print('executable =', sys.executable); \
    print('prefix =', sys.prefix); \
    print('base =', sys.base_prefix); \
    print('user.base =', site.getuserbase()); \
    print('user.site =', site.getusersitepackages())";

/// GCC names `HOME/lib/gcc/…` first, and clang names `HOME/lib/clang/…` first among its libraries.
fn of_c(said: &str) -> Place {
    let first_after = |start: &str| said.lines().find_map(|line| line.strip_prefix(start));
    let own = first_after("install: ").or_else(|| first_after("libraries: =")).unwrap_or_default();
    let marks = ["/lib/gcc/", "/lib64/gcc/", "/lib/clang/", "/lib64/clang/"];
    let end = marks.iter().filter_map(|mark| own.find(mark)).min();
    let home = end.and_then(|end| Path::new(&own[..end]).canonicalize().ok());
    Place { homes: Vec::from_iter(home), ..Place::default() }
}

fn of_rustc(said: &str) -> Place {
    let home = said.lines().map(PathBuf::from).find(|path| path.is_absolute());
    let executable = home.as_ref().and_then(|home| command_in(home, "rustc"));
    Place { executable, homes: Vec::from_iter(home), ..Place::default() }
}

fn of_jdk(said: &str, command: &str) -> Place {
    let home = jdk_home(said);
    let executable = home.as_ref().and_then(|home| command_in(home, command));
    Place { executable, homes: Vec::from_iter(home), ..Place::default() }
}

/// Java 8 names the runtime inside its JDK.
fn jdk_home(said: &str) -> Option<PathBuf> {
    let home = path_named(said, "java.home")?;
    Some(if home.ends_with("jre") { home.with_file_name("") } else { home })
}

fn of_kotlinc(said: &str) -> Place {
    // The class path is one file, `HOME/lib/kotlin-preloader.jar`.
    let start = path_named(said, "java.class.path");
    let home = start.and_then(|jar| Some(jar.ancestors().nth(2)?.to_owned()));
    let java = jdk_home(said);
    Place {
        executable: home.as_ref().and_then(|home| command_in(home, "kotlinc")),
        variables: java.iter().map(|java| ("JAVA_HOME".into(), java.into())).collect(),
        homes: home.into_iter().chain(java).collect(),
        modules: None,
    }
}

/// A virtual environment has a prefix of its own, and `pip install --user` puts modules below the user's home.
fn of_python(said: &str) -> Place {
    let base = path_named(said, "user.base");
    Place {
        executable: path_named(said, "executable").filter(|path| path.is_file()),
        homes: ["prefix", "base"].iter().filter_map(|name| path_named(said, name)).collect(),
        modules: path_named(said, "user.site"),
        variables: base.into_iter().map(|base| ("PYTHONUSERBASE".into(), base.into())).collect(),
    }
}

fn of_node(said: &str) -> Place {
    let executable = path_named(said, "executable").filter(|path| path.is_file());
    let home = executable.as_ref().and_then(|path| path.ancestors().nth(2));
    Place { homes: Vec::from_iter(home.map(PathBuf::from)), executable, ..Place::default() }
}

/// The value in a line `NAME = VALUE`.
fn path_named(said: &str, name: &str) -> Option<PathBuf> {
    let start = format!("{name} = ");
    said.lines().find_map(|line| line.trim_start().strip_prefix(&start)).map(PathBuf::from)
}

fn command_in(home: &Path, name: &str) -> Option<PathBuf> {
    Some(home.join("bin").join(format!("{name}{EXE_SUFFIX}"))).filter(|path| path.is_file())
}
