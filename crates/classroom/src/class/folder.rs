//! Lists what lies in a folder on disk.

use std::path::{Path, PathBuf};

use meltgrid_judge::printable_lines;
use meltgrid_report::style::shown;
use meltgrid_runner::name_of_path;
use walkdir::{DirEntry, WalkDir};

use super::item::{Content, Item};
use crate::event::{Event, Listener};

/// Everything below a folder, in order. What cannot be searched, such as a link that loops, is a warning.
///
/// In a folder that is read `by_student`, links are not followed, and what tools leave is passed over.
/// Among separate programs, only hidden files and a Mac's twins are, and a link is followed unless it could bring
/// in what is not the student's.
pub fn items_below(folder: &Path, by_student: bool, listener: Listener) -> Vec<Item> {
    let parts = |path: &Path| {
        let relative = path.strip_prefix(folder).unwrap_or(path);
        Vec::from_iter(relative.iter().map(name_of_path))
    };
    let is_wanted = |item: &Item| {
        if by_student {
            !item.is_litter()
        } else {
            !item.name().starts_with('.') && item.name() != "__MACOSX"
        }
    };
    let item_of = |entry: &DirEntry| match entry.file_type() {
        kind if kind.is_dir() => Item::new(parts(entry.path()), Content::Folder, 0),
        kind if kind.is_file() => Item::of_file(parts(entry.path()), entry.path()),
        _ => Item::new(parts(entry.path()), Content::Link, 0),
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(!by_student).sort_by_file_name();
    let mut items = Vec::new();
    let is_taken = |entry: &DirEntry| {
        if !is_wanted(&item_of(entry)) {
            return false;
        }
        let is_refused = !by_student && entry.path_is_symlink() && !may_follow(folder, entry);
        if is_refused {
            let link = shown(entry.path());
            listener(Event::Warning(format!(
                "skipped {link}, a link to what is not this student's"
            )));
        }
        !is_refused
    };
    for entry in walk.into_iter().filter_entry(is_taken) {
        match entry {
            Ok(entry) => items.push(item_of(&entry)),
            Err(error) => match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                // A link that leads nowhere keeps its row, where opening it fails.
                Some(link) => {
                    items.extend(Some(Item::of_file(parts(link), link)).filter(is_wanted))
                }
                None => {
                    let warning = format!("skipped what cannot be searched: {error}");
                    listener(Event::Warning(printable_lines(&warning)));
                }
            },
        }
    }
    items
}

/// The links in the class's own folder are the teacher's, unless one passes a file off as a source. Those
/// further down are a student's, and must stay within that student's folder.
fn may_follow(folder: &Path, link: &DirEntry) -> bool {
    if link.depth() > 1 {
        return lies_in(&entry_that_holds(folder, link.path()), link.path());
    }
    let is_of_its_kind = |real: PathBuf| real.extension() == link.path().extension();
    link.file_type().is_dir() || link.path().canonicalize().is_ok_and(is_of_its_kind)
}

/// The file or folder right inside `folder` below which the path lies.
pub fn entry_that_holds(folder: &Path, path: &Path) -> PathBuf {
    let way = path.strip_prefix(folder).unwrap_or(path);
    folder.join(way.iter().next().unwrap_or_default())
}

/// Whether a file is in the folder when all links are followed.
pub fn lies_in(folder: &Path, file: &Path) -> bool {
    let real = folder.canonicalize().ok().zip(file.canonicalize().ok());
    real.is_some_and(|(folder, file)| file.starts_with(folder))
}
