//! Finds the files beside a source that it may load.
//!
//! A source often lies in a folder with much else, so only files of its own language count, and only if its
//! text names them. Taking a file too many does no harm, since it is only copied.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use meltgrid_judge::Runtime;
use meltgrid_judge::runs::source::is_in_word;

use crate::Language;
use crate::source::read;

const HEADERS: [&str; 11] =
    ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tcc", "tpp", "def"];

pub const ENDINGS_FOR_NODE: [&str; 4] = ["", ".js", ".json", "/index.js"];

/// A source that names more than this has met a folder of other things, or a link that loops.
const MOST_FILES: usize = 500;
const MOST_FOLDERS: usize = 50;

/// The files that the source names, and those that they name. Only a header may lie outside its folder.
pub fn named_by(main: &Path, language: Language) -> Vec<PathBuf> {
    let mut search = Search {
        runtime: language.runtime(),
        names: BTreeSet::new(),
        folders: BTreeSet::new(),
        files: BTreeSet::new(),
    };
    // Node reads this file unasked, to learn which kind of module the others are.
    search.names.extend((search.runtime == Runtime::Node).then(|| "package.json".into()));
    let home = main.with_file_name("");
    let mut unread = vec![PathBuf::from(main.file_name().unwrap_or_default())];
    loop {
        for file in unread {
            search.read(&home, file);
        }
        let folders_before = search.folders.len();
        unread = search.look(&home);
        let is_complete = unread.is_empty() && search.folders.len() == folders_before;
        if is_complete {
            return search.files.iter().map(|file| home.join(file)).collect();
        }
    }
}

pub fn is_header(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    HEADERS.iter().any(|header| extension.eq_ignore_ascii_case(header))
}

/// The path with each `..` resolved as far as its text allows.
pub fn without_detours(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}

/// Every name is tried in every folder. The paths start from the folder of the source.
struct Search {
    runtime: Runtime,
    names: BTreeSet<String>,
    folders: BTreeSet<PathBuf>,
    files: BTreeSet<PathBuf>,
}

impl Search {
    fn read(&mut self, home: &Path, file: PathBuf) {
        let text = read(&home.join(&file)).unwrap_or_default();
        let names: Vec<&str> = match self.runtime {
            Runtime::C | Runtime::Node => text.split(['"', '\'', '`', '\n']).collect(),
            _ => text.split(|c| !is_in_word(c)).collect(),
        };
        let may_be_a_file = |name: &&str| match self.runtime {
            Runtime::C => name.contains('.'),
            Runtime::Node => name.starts_with('.'),
            _ => name.starts_with(|c: char| !c.is_ascii_digit()),
        };
        self.names.extend(names.into_iter().filter(may_be_a_file).map(String::from));
        self.folders.insert(file.with_file_name(""));
        self.files.insert(file);
    }

    /// Returns the files that were not known yet.
    fn look(&mut self, home: &Path) -> Vec<PathBuf> {
        let names_folders = !matches!(self.runtime, Runtime::C | Runtime::Node | Runtime::Jvm);
        let mut found = BTreeSet::new();
        for folder in self.folders.clone() {
            for name in &self.names {
                let inner = folder.join(name);
                if names_folders && self.folders.len() < MOST_FOLDERS && home.join(&inner).is_dir()
                {
                    self.folders.insert(inner);
                }
                for ending in self.endings() {
                    let file = without_detours(&folder.join(format!("{name}{ending}")));
                    if !self.files.contains(&file) && self.may_load(home, &file) {
                        found.insert(file);
                    }
                }
            }
        }
        found.into_iter().take(MOST_FILES - self.files.len()).collect()
    }

    /// What the language puts after a name to get a file.
    fn endings(&self) -> &'static [&'static str] {
        match self.runtime {
            Runtime::C => &[""],
            Runtime::Rust => &[".rs", "/mod.rs"],
            Runtime::Jvm => &[".java"],
            Runtime::CPython | Runtime::PyPy => &[".py", "/__init__.py"],
            Runtime::Node => &ENDINGS_FOR_NODE,
        }
    }

    /// A link counts as what it leads to, so it cannot bring in a file of another kind.
    fn may_load(&self, home: &Path, file: &Path) -> bool {
        let Ok(real) = home.join(file).canonicalize() else { return false };
        let extension = real.extension().unwrap_or_default().to_ascii_lowercase();
        let is_header = is_header(&real);
        let is_inside = !file.starts_with("..");
        let runtime = Language::of_file(&real).map(Language::runtime);
        let is_of_its_kind = match self.runtime {
            Runtime::C => is_header || runtime == Some(Runtime::C),
            Runtime::Node => extension == "json" || runtime == Some(Runtime::Node),
            Runtime::PyPy => runtime == Some(Runtime::CPython),
            own => runtime == Some(own),
        };
        file.is_relative() && real.is_file() && is_of_its_kind && (is_inside || is_header)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The first file is the program, and all lie in a fresh folder.
    fn named(files: &[(&str, &str)]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.with_file_name("")).unwrap();
            fs::write(path, text).unwrap();
        }
        let main = folder.path().join(files[0].0);
        let name = |path: &PathBuf| {
            let relative = without_detours(path.strip_prefix(folder.path()).unwrap());
            relative.to_string_lossy().replace('\\', "/")
        };
        let mut names =
            Vec::from_iter(named_by(&main, Language::of_file(&main).unwrap()).iter().map(name));
        names.sort();
        names
    }

    #[test]
    fn c_gets_its_headers_and_no_notes_and_no_program_from_elsewhere() {
        let main = "#include \"inc/a.h\"\n#include \"notes.txt\"\n#include \"../bo/main.c\"";
        let found = named(&[
            ("ann/main.c", main),
            ("ann/inc/a.h", "#include \"b.tpp\"\n#include \"../../common.h\""),
            ("ann/inc/b.tpp", ""),
            ("ann/notes.txt", ""),
            ("ann/unused.h", ""),
            ("bo/main.c", ""),
            ("common.h", ""),
        ]);
        assert_eq!(found, ["ann/inc/a.h", "ann/inc/b.tpp", "ann/main.c", "common.h"]);
    }

    #[test]
    fn modules_are_followed_through_packages() {
        let python = named(&[
            ("run.py", "from grid.inner import walk"),
            ("grid/inner/walk.py", "import importlib; importlib.import_module('steps')"),
            ("grid/inner/__init__.py", ""),
            ("grid/other.py", ""),
            ("steps.py", ""),
            ("walk.txt", ""),
        ]);
        assert_eq!(python, ["grid/inner/__init__.py", "grid/inner/walk.py", "run.py", "steps.py"]);
        let rust = named(&[("a.rs", "mod b;"), ("b.rs", "mod c;"), ("b/c.rs", ""), ("d.rs", "")]);
        assert_eq!(rust, ["a.rs", "b.rs", "b/c.rs"]);
        let node = named(&[
            ("a.js", "require('./lib')"),
            ("lib/index.js", "require('../my-table.json')"),
            ("my-table.json", ""),
            ("b.js", ""),
        ]);
        assert_eq!(node, ["a.js", "lib/index.js", "my-table.json"]);
    }
}
