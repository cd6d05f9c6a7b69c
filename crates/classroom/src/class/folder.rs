//! Lists what lies in a folder on disk.

use std::path::Path;

use meltgrid_judge::printable_lines;
use walkdir::{DirEntry, WalkDir};

use super::item::{Content, Item};
use super::names::decoded_path;
use crate::event::{Event, Listener};

/// Everything below a folder, in order. What cannot be searched, such as a link that loops, is a warning.
///
/// In a folder that is read `by_student`, links are not followed, and what tools leave is passed over.
/// Among separate programs, only hidden files and a Mac's twins are.
pub fn items_below(folder: &Path, by_student: bool, listener: Listener) -> Vec<Item> {
    let parts = |path: &Path| {
        let relative = path.strip_prefix(folder).unwrap_or(path);
        Vec::from_iter(relative.iter().map(decoded_path))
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
    for entry in walk.into_iter().filter_entry(|entry| is_wanted(&item_of(entry))) {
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
