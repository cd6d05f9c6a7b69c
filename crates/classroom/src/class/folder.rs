//! Lists what lies in a folder on disk.

use std::path::{Path, PathBuf};

use meltgrid_grid::printable;
use meltgrid_judge::printable_lines;
use meltgrid_runner::name_of_path;
use walkdir::{DirEntry, WalkDir};

use super::item::{Content, Item, is_junk, is_litter};
use super::submission::MOODLES_MARK;
use crate::event::{Event, Listener};

/// Everything below a folder, in order. What cannot be searched, such as a link that loops, is a warning.
///
/// A link is followed unless it could bring in what is not the student's.
pub fn items_below(folder: &Path, listener: Listener) -> Vec<Item> {
    let file_at = |path: &Path| {
        let way = path.strip_prefix(folder).unwrap_or(path);
        Item::of_file(name_of_path(path), way.iter().map(name_of_path).collect(), path)
    };
    let mut items = Vec::new();
    let mut walk =
        WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                    // A link that leads nowhere keeps its row, where opening it fails.
                    Some(link) => items.push(file_at(link)),
                    None => {
                        let warning = format!("skipped what cannot be searched: {error}");
                        listener(Event::Warning(printable_lines(&warning)));
                    }
                }
                continue;
            }
        };
        let name = name_of_path(entry.file_name());
        let is_folder = entry.file_type().is_dir();
        let is_refused = entry.path_is_symlink() && !may_follow(folder, &entry);
        let is_a_tools = is_litter(&name) && !name.contains(MOODLES_MARK);
        if is_folder && (is_refused || is_a_tools || is_junk(&name)) {
            walk.skip_current_dir();
        }
        let file = file_at(entry.path());
        if is_refused && !is_a_tools {
            warn_of_link(&file, listener);
        } else if is_folder && !is_junk(&name) {
            items.push(Item { content: Content::Folder, ..file });
        } else if !is_junk(&name) {
            // Reading a pipe or a device could take for ever.
            let is_plain = entry.file_type().is_file();
            items.push(if is_plain { file } else { Item { content: Content::Link, ..file } });
        }
    }
    items
}

pub fn warn_of_link(link: &Item, listener: Listener) {
    let label = printable(&link.label);
    listener(Event::Warning(format!("skipped {label}, a link to what is not this student's")));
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
