//! Java and Kotlin.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use meltgrid_judge::runs::source::has_word;

use super::outline::outline;
use crate::build::{Build, Launch};
use crate::built::Built;
use crate::parts::jvm::{Names, survey};
use crate::parts::part::{Part, reached};
use crate::program::{MB, Toolchain};
use crate::request::Interruption;
use crate::tool::catalogue::{JAVA, JAVAC, KOTLINC};
use crate::tool::found::Tool;
use crate::{Error, Language, Limits, Outcome, Program, Runner};

pub struct Jvm;

/// Java takes its home and its temporary folder from no variable, so it is told that they are where it starts.
/// An object's hash code is a count, so that it does not depend on when the machine's own threads start.
/// The last three only spare a file in the temporary folder, and address space that is never used.
const OPTIONS: &str = "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -Duser.home=. -Djava.io.tmpdir=. \
    -XX:+UnlockExperimentalVMOptions -XX:hashCode=3 \
    -XX:-UsePerfData -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m";
/// The compiler runs too briefly to gain from its own optimiser, or from collecting garbage on several threads.
const JAVAC_OPTIONS: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
    -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -proc:none -d .";
const KOTLINC_OPTIONS: &str = "-J-XX:-UsePerfData -J-Xmx1920m -J-Djava.io.tmpdir=. -nowarn -include-runtime -d Main.jar Main.kt";

impl Toolchain for Jvm {
    fn build(&self, build: &mut Build) -> Result<Launch, Error> {
        let arguments = if build.built.language == Language::Kotlin {
            build.save("Main.kt")?;
            let parts = save_parts(&build.built)?;
            let options =
                KOTLINC_OPTIONS.split(' ').chain(parts.iter().map(|(way, _)| way.as_str()));
            build.run(KOTLINC, &Vec::from_iter(options))?;
            vec!["-jar".into(), from_work_folder(&build.built, "Main.jar")]
        } else {
            let main_class = compile_java(build)?;
            vec!["-cp".into(), from_work_folder(&build.built, ""), main_class.into()]
        };
        // A machine that cannot start with the judge's heap must not make the program look as if it crashed.
        let options = options(build.limits, 512);
        build.run(JAVA, &Vec::from_iter(options.iter().map(String::as_str).chain(["-version"])))?;
        Ok((build.rely_on(JAVA)?, arguments))
    }

    /// Kotlin has no harness, since its library keeps state of its own. The harness has a folder to
    /// itself, so that its class loader is the only way to the program's classes.
    fn harness(&self, runner: &mut Runner, built: &Built) -> Result<Option<Vec<OsString>>, Error> {
        const FOLDER: &str = "meltgrid-warm";
        let Some(main_class) = &built.main_class else { return Ok(None) };
        let common = runner.toolbox.common.clone();
        let compile = |folder: &Path| {
            fs::write(folder.join("MeltgridWarm.java"), include_str!("MeltgridWarm.java"))?;
            let options =
                Vec::from_iter(JAVAC_OPTIONS.split_whitespace().chain(["MeltgridWarm.java"]));
            Tool::find(runner, JAVAC)?.run_in(runner, folder, "", &options).map(drop)
        };
        let Some(compiled) = common.folder(FOLDER, 0, compile)? else { return Ok(None) };
        fs::create_dir_all(built.path(FOLDER))?;
        for file in fs::read_dir(compiled)? {
            let file = file?;
            fs::copy(file.path(), built.path(FOLDER).join(file.file_name()))?;
        }
        let harness = from_work_folder(built, FOLDER);
        let classes = from_work_folder(built, "");
        Ok(Some(vec!["-cp".into(), harness, "MeltgridWarm".into(), classes, main_class.into()]))
    }

    /// Under inspection, a recursion must overflow the stack and say so before memory runs out. A warm
    /// process has a small heap, or the garbage of its cases together would pass the limit.
    fn options(&self, program: &Program, limits: Limits) -> Vec<String> {
        if program.is_warm {
            let heap = format!("-Xmx{}m", (limits.memory_mb / 2).max(32));
            let own = ["-Xms32m".into(), heap, "-XX:TieredStopAtLevel=1".into()];
            return options(limits, 512).into_iter().chain(own).collect();
        }
        options(
            limits,
            if program.is_inspected { (limits.memory_mb / 4).clamp(1, 512) } else { 512 },
        )
    }

    /// The virtual machine makes the program's stack itself, so its many threads get only what they need.
    fn stack_bytes(&self, _: &Program, _: Limits) -> u64 {
        8 * MB
    }

    fn stack_here_and_there(&self, _: &Program, _: Limits) -> Option<(u64, u64)> {
        None
    }

    fn interruption(&self) -> Option<Interruption> {
        Some(Interruption::Quit)
    }

    fn gather_trace(&self, outcome: &mut Outcome) {
        if let Some((_, threads)) = outcome.stdout.split_once("Full thread dump") {
            outcome.stderr += threads;
        }
    }
}

fn options(limits: Limits, stack_mb: u64) -> Vec<String> {
    // Windows commits the first heap at once, and a run on every core would use up memory.
    let sized = [
        format!("-Xms{}m", if cfg!(windows) { 256 } else { 1024 }),
        format!("-Xmx{}m", limits.memory_mb.max(1920)),
        format!("-Xss{stack_mb}m"),
    ];
    OPTIONS.split(' ').map(String::from).chain(sized).collect()
}

/// On Windows, `java` reads its arguments in a code page that may not hold the user's name. A program
/// runs two folders below the one that holds its build, so the way from there is plain ASCII.
fn from_work_folder(built: &Built, name: &str) -> OsString {
    let mut way = PathBuf::from_iter(["..", ".."]);
    way.extend(built.folder().file_name());
    way.join(name).into()
}

/// Returns the full name of the class to start.
fn compile_java(build: &mut Build) -> Result<String, Error> {
    let outline = outline(&build.built.text);
    let main = format!("{}.java", outline.public_type.as_deref().unwrap_or("Main"));
    build.save(&main)?;
    let parts = save_parts(&build.built)?;
    let mut files = vec![main];
    files.extend(parts.iter().map(|(way, _)| way.clone()));
    if let Err(error) = javac(build, &files) {
        files.truncate(1);
        let may_be_in_the_way = matches!(error, Error::Compile(_)) && !parts.is_empty();
        if !may_be_in_the_way || !builds_with_missed_parts(build, files, parts)? {
            return Err(error);
        }
    }
    let no_main = || Error::Compile("no class has `public static void main(String[] args)`".into());
    Ok(build.built.main_class.insert(outline.main_class.ok_or_else(no_main)?).clone())
}

/// Saves each other file whose types the source names, and returns the way to it with its text. Each gets a
/// folder of its own, since it must be called as its public type is, whatever name it came with.
fn save_parts(built: &Built) -> Result<Vec<(String, String)>, Error> {
    let copies = &built.copies;
    let mut parts = vec![Part::default(); copies.files.len()];
    survey(copies, &mut parts);
    let mut saved = Vec::new();
    for file in reached(&parts, 0) {
        let text = copies.text(file);
        let own_name = Path::new(copies.files[file].way.file_name().unwrap_or_default());
        let name = if built.language == Language::Kotlin {
            own_name.with_extension("kt")
        } else {
            let public_type = outline(&text).public_type;
            public_type.map_or(own_name.into(), PathBuf::from).with_extension("java")
        };
        let way = format!("part-{file}/{}", name.display());
        fs::create_dir_all(built.path(&way).with_file_name(""))?;
        fs::write(built.path(&way), &text)?;
        saved.push((way, text));
    }
    Ok(saved)
}

/// A learner's `Queue.java` for another problem hides the library's type. So this tries again with only those
/// parts whose types the compiler says that it misses.
fn builds_with_missed_parts(
    build: &mut Build,
    mut files: Vec<String>,
    mut parts: Vec<(String, String)>,
) -> Result<bool, Error> {
    while !parts.is_empty() {
        let errors = match javac(build, &files) {
            Ok(()) => return Ok(true),
            Err(Error::Compile(errors)) => errors,
            Err(other) => return Err(other),
        };
        let is_missed = |class: &&str| {
            let mut complaints =
                errors.lines().filter(|line| line.trim_start().starts_with("symbol:"));
            complaints.any(|line| has_word(line, class))
        };
        let count = files.len();
        let missed =
            parts.extract_if(.., |(_, text)| Names::of(text).offered.iter().any(is_missed));
        files.extend(missed.map(|(way, _)| way));
        if files.len() == count {
            break;
        }
    }
    Ok(false)
}

/// Holds the program to the judge's Java 11 if it can, and otherwise takes what the JDK has.
fn javac(build: &mut Build, files: &[String]) -> Result<(), Error> {
    let plain = Vec::from_iter(JAVAC_OPTIONS.split(' ').chain(files.iter().map(String::as_str)));
    let as_the_judge = [&["--release", "11"][..], &plain].concat();
    let errors = match build.run(JAVAC, &as_the_judge) {
        Err(Error::Compile(errors)) => errors,
        other => return other.map(drop),
    };
    build.run(JAVAC, &plain)?;
    // A JDK older than 11 refuses the option itself, and then names no file.
    if errors.contains(".java:") {
        build.built.other_version = Some(("Java 12+", "Java 11"));
    }
    Ok(())
}
