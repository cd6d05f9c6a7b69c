//! A temporary folder with a copy of some source files. Tools and programs see only such copies.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use meltgrid_judge::Runtime;
use tempfile::TempDir;

use crate::parts::neighbours::without_detours;
use crate::source::{name_of_path, read};
use crate::temporary::temporary_folder;
use crate::{Error, Language};

/// In this folder the copies lie to each other as the user's files do.
pub const OWN_FILES: &str = "meltgrid-sources";

pub struct Copies {
    pub folder: TempDir,
    /// In the order of their originals.
    pub files: Vec<Copied>,
}

pub struct Copied {
    /// The way to it from the temporary folder.
    pub way: PathBuf,
    /// `None` for a header or a file of data.
    pub language: Option<Language>,
}

impl Copies {
    /// Every copy is in UTF-8, and so is its name.
    pub fn of(originals: &[&Path]) -> Result<Self, Error> {
        let folder = temporary_folder()?;
        let mut files = Vec::new();
        for (original, place) in originals.iter().zip(places(originals)?) {
            let way = Path::new(OWN_FILES).join(place);
            let language = Language::of_file(original);
            let path = folder.path().join(&way);
            fs::create_dir_all(path.with_file_name(""))?;
            // A program that needs a file which cannot be read says so itself, and others do not miss it.
            if let Ok(text) = read(original) {
                let is_python = language.map(Language::runtime) == Some(Runtime::CPython);
                fs::write(path, if is_python { without_coding_comment(&text) } else { text })?;
            }
            files.push(Copied { way, language });
        }
        Ok(Self { folder, files })
    }

    pub fn path(&self, way: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(way)
    }

    /// Empty if the original could not be read.
    pub fn text(&self, file: usize) -> String {
        fs::read_to_string(self.path(&self.files[file].way)).unwrap_or_default()
    }

    /// The folders in or below which a wanted file lies, with those nearest to the given file first.
    pub fn folders_near(&self, file: usize, is_wanted: impl Fn(&Path) -> bool) -> Vec<&Path> {
        let wanted = self.files.iter().map(|file| &file.way).filter(|way| is_wanted(way));
        let above = wanted.flat_map(|way| way.ancestors().skip(1));
        let folders = BTreeSet::from_iter(above.filter(|folder| folder.starts_with(OWN_FILES)));
        let mut folders = Vec::from_iter(folders);
        folders.sort_by_key(|folder| distance(&self.files[file].way, folder));
        folders
    }
}

/// How many steps lead up from the first path, and then how many lead down to the second.
pub fn distance(from: &Path, to: &Path) -> (usize, usize) {
    let shared = from.iter().zip(to).take_while(|(own, other)| own == other).count();
    (from.iter().count() - shared, to.iter().count() - shared)
}

/// The way to each file from the innermost folder that holds them all.
pub fn places(files: &[&Path]) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for file in files {
        paths.push(without_detours(&path::absolute(file)?));
    }
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    let root = paths[0].ancestors().skip(1).find(holds_all);
    let depth = root.map_or(0, |root| root.components().count());
    Ok(paths.iter().map(|path| path.iter().skip(depth).map(name_of_path).collect()).collect())
}

/// Disarms a comment such as `# coding: cp949`, which does not describe the copy in UTF-8.
pub fn without_coding_comment(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    lines.collect()
}
