//! Which of some source files are programs, and which are parts of those.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use meltgrid_judge::Language;
use meltgrid_runner::{Sources, source_bytes};
use sha2::{Digest, Sha256};

use super::item::Item;
use super::names::stem;
use super::source::Source;
use crate::files::hex;

#[derive(Clone)]
pub struct Program {
    pub sources: Sources,
    /// A hash of all the files that it can reach, which identical programs share. `None` if one cannot be read.
    pub identity: Option<String>,
}

impl Program {
    pub(super) fn new(mut sources: Sources) -> Self {
        sources.loadable.retain(|file| *file != sources.main);
        sources.loadable.sort();
        sources.loadable.dedup();
        Self { identity: identity(&sources), sources }
    }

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
        Some((main.label.clone(), Program::new(sources_of(main, main.language?, &parts, sources))))
    };
    mains.iter().filter_map(labelled).collect()
}

/// Every source in a student's folder that is not a mere part of another program. It also gets each
/// further file that it names and `may_load`.
pub fn each(sources: &[Source], may_load: impl Fn(&Path) -> bool) -> Vec<Program> {
    let parts_of =
        |main: &Source| if main.has_a_start() { main.parts(sources, false) } else { Vec::new() };
    let parts = Vec::from_iter(sources.iter().map(parts_of));
    let holds =
        |whole: usize, part: usize| parts[whole].iter().any(|it| it.path == sources[part].path);
    let is_a_program = |&index: &usize| {
        let source = &sources[index];
        let is_held = (0..sources.len()).any(|other| holds(other, index) && !holds(index, other));
        // Any script can be started, so only in the other languages does a start show a program of its own.
        !(is_held && (source.is_script() || !source.has_a_start()))
    };
    let mains = Vec::from_iter((0..sources.len()).filter(is_a_program));
    let solutions = mains.iter().map(|&index| &sources[index]).filter(|it| it.may_be_a_solution());
    let solutions = HashSet::<&Path>::from_iter(solutions.map(|source| source.path.as_path()));
    let program = |&index: &usize| {
        let main = &sources[index];
        let mut all = sources_of(main, main.language?, &parts[index], sources);
        // The folder may be a whole section, so a program in a folder next to this one's may be a classmate's.
        let own_folder = main.path.with_file_name("");
        all.loadable
            .retain(|file| file.starts_with(&own_folder) || !solutions.contains(file.as_path()));
        let named = Sources::beside(&main.path, all.language).loadable;
        all.loadable.extend(named.into_iter().filter(|file| may_load(file)));
        Some(Program::new(all))
    };
    mains.iter().filter_map(program).collect()
}

/// It may load `all` of its student's files, since it may use one in a way that we do not see.
fn sources_of(main: &Source, language: Language, parts: &[&Source], all: &[Source]) -> Sources {
    let is_included =
        |part: &Source| parts.iter().chain([&main]).any(|other| other.includes(part.name()));
    let is_companion =
        |part: &&&Source| part.language.is_some() && !part.is_script() && !is_included(part);
    Sources {
        main: main.path.clone(),
        language,
        companions: parts.iter().filter(is_companion).map(|part| part.path.clone()).collect(),
        loadable: all.iter().map(|source| source.path.clone()).collect(),
    }
}

/// The name of the main file is left out, so that two students' copies of one program are the same.
fn identity(sources: &Sources) -> Option<String> {
    let Sources { main, language, loadable, .. } = sources;
    let folder = main.with_file_name("");
    let mut hash = Sha256::new_with_prefix(format!("{language:?} {:?}", main.extension()));
    hash.update(Sha256::digest(source_bytes(main).ok()?));
    for file in loadable {
        hash.update(format!("{:?}", file.strip_prefix(&folder).unwrap_or(file)));
        hash.update(Sha256::digest(source_bytes(file).ok()?));
    }
    Some(hex(&hash.finalize()))
}

/// The files and folders beside a file, with paths that start as its own does.
fn neighbours(path: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten();
    entries.map(|entry| path.with_file_name(entry.file_name()))
}
