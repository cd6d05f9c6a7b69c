//! Which of some source files are programs, and which are parts of those.

use std::path::{Path, PathBuf};

use meltgrid_judge::Language;
use meltgrid_judge::runs::source::has_word;
use sha2::{Digest, Sha256};

use super::item::Item;
use super::names::stem;
use super::source::Source;
use crate::files::hex;

#[derive(Clone)]
pub struct Program {
    pub main: PathBuf,
    pub language: Language,
    /// The further files that a compiler has to be given.
    pub companions: Vec<PathBuf>,
    /// A hash of all its files, which identical programs share. `None` if we cannot be sure which files those are.
    pub identity: Option<String>,
}

impl Program {
    /// The files beside a source that it includes or imports, and those that they do.
    pub fn files_used_by(path: &Path) -> Vec<PathBuf> {
        let items = neighbours(path).map(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Item::of_file(vec![name.into()], &path)
        });
        let mut sources = Vec::from_iter(items.filter_map(|item| item.source_in_place()));
        sources.sort_by(|first, second| first.path.cmp(&second.path));
        let main = Source::read(String::new(), path.into(), 0);
        main.parts(&sources, false).iter().map(|part| part.path.clone()).collect()
    }

    /// A file that is built where it lies, with whatever it finds beside it.
    pub fn alone(path: &Path, language: Language) -> Self {
        program(&Source::read(String::new(), path.into(), 0), language, &[], None)
    }
}

/// One student's programs with their labels, the one to grade first. Those named `main…` or `solution…` come
/// first and tests last, then the latest, and then the one whose path comes last, with numbers in their order.
pub fn of_student(sources: &[Source]) -> Vec<(String, Program)> {
    let is_program =
        |source: &&Source| source.has_a_start() && !sources.iter().any(|other| other.uses(source));
    let mut mains = Vec::from_iter(sources.iter().filter(is_program));
    if mains.is_empty() {
        mains.extend(sources.iter().filter(|source| source.language.is_some()));
    }
    let rank = |source: &Source| {
        let name = source.stem().to_lowercase();
        let is_test = name.starts_with("test") || name.ends_with("test");
        (!is_test, name.starts_with("main") || name.starts_with("solution"), source.time)
    };
    mains.sort_by(|first, second| {
        rank(second)
            .cmp(&rank(first))
            .then_with(|| alphanumeric_sort::compare_str(stem(&second.label), stem(&first.label)))
    });
    let is_only = mains.len() == 1;
    let labelled = |main: &&Source| {
        let parts = main.parts(sources, is_only);
        Some((main.label.clone(), program(main, main.language?, &parts, Some(sources))))
    };
    mains.iter().filter_map(labelled).collect()
}

/// Every source that is not a mere part of another's program.
pub fn each(sources: &[Source]) -> Vec<Program> {
    let parts_of =
        |main: &Source| if main.has_a_start() { main.parts(sources, false) } else { Vec::new() };
    let parts = Vec::from_iter(sources.iter().map(parts_of));
    let holds =
        |whole: usize, part: usize| parts[whole].iter().any(|it| it.path == sources[part].path);
    let mut programs = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        let is_held = (0..sources.len()).any(|other| holds(other, index) && !holds(index, other));
        // Any script can be started, so only in the other languages does a start show a program of its own.
        let is_part = is_held && (source.is_script() || !source.has_a_start());
        if let Some(language) = source.language.filter(|_| !is_part) {
            programs.push(program(source, language, &parts[index], None));
        }
    }
    programs
}

/// `staged` holds all files that it can reach, if it lies in a folder of the student's own. They all go into its
/// identity then, since it may use one in a way that we do not see.
fn program(
    main: &Source,
    language: Language,
    parts: &[&Source],
    staged: Option<&[Source]>,
) -> Program {
    let is_included =
        |part: &Source| parts.iter().chain([&main]).any(|other| other.includes(part.name()));
    let is_companion =
        |part: &&&Source| part.language.is_some() && !part.is_script() && !is_included(part);
    let companions = parts.iter().filter(is_companion).map(|part| part.path.clone()).collect();

    let mut hash = Sha256::new();
    hash.update(format!("{language:?} {:?} {:?}", main.path.extension(), main.text));
    let others =
        staged.map(|all| Vec::from_iter(all.iter().filter(|other| other.path != main.path)));
    for part in others.as_deref().unwrap_or(parts) {
        let relative = part.path.strip_prefix(main.path.with_file_name("")).unwrap_or(&part.path);
        hash.update(format!("{relative:?} {:?}", part.text));
    }
    let is_sure = !main.text.is_empty() && (staged.is_some() || !reaches_further(main, parts));
    let identity = is_sure.then(|| hex(&hash.finalize()));
    Program { main: main.path.clone(), language, companions, identity }
}

/// Whether a program that is built where it lies may use a file that is not among its known parts.
fn reaches_further(main: &Source, parts: &[&Source]) -> bool {
    let is_used = |path: PathBuf| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_known = path == main.path || parts.iter().any(|part| part.path == path);
        if is_known || !has_word(&main.text, &name) {
            return false;
        }
        if main.language == Some(Language::Java) {
            return Language::of_file(&path) == main.language
                && !main.declared(&["class"]).contains(&&*name);
        }
        path.is_dir() || main.uses(&Source::read(String::new(), path, 0))
    };
    main.text.contains("../") || neighbours(&main.path).any(is_used)
}

/// The files and folders beside a file, with paths that start as its own does.
fn neighbours(path: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = std::fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten();
    entries.map(|entry| path.with_file_name(entry.file_name()))
}
