//! Lists the files behind the paths that a teacher gives.

use std::fs::File;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use meltgrid_report::style::shown;
use meltgrid_runner::name_of_path;

use super::archive::Archive;
use super::folder::items_below;
use super::item::Item;
use super::names::{has_extension, stem};
use crate::event::Listener;

pub struct Download {
    /// The name of the folder, or that of the zip without its extension.
    pub name: String,
    pub kind: Kind,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Zip,
    Folder,
    /// All the single files that were given.
    Files,
}

pub fn downloads(paths: &[PathBuf], listener: Listener) -> Result<Vec<Download>> {
    let mut downloads: Vec<Download> = Vec::new();
    for path in paths {
        let label = name_of_path(path);
        let name = name_of(path);
        if path.is_dir() {
            downloads.push(Download {
                name,
                kind: Kind::Folder,
                items: items_below(path, listener),
            });
        } else if has_extension(&label, "zip") {
            let list = || Item::all_in(&Archive::of_class(File::open(path)?)?, &label);
            let items = list().with_context(|| format!("cannot open {}", shown(path)))?;
            downloads.push(Download { name: stem(&name).into(), kind: Kind::Zip, items });
        } else {
            let item = Item::of_file(label, vec![name], path);
            match downloads.iter_mut().find(|download| download.kind == Kind::Files) {
                Some(files) => files.items.push(item),
                None => downloads.push(Download {
                    name: String::new(),
                    kind: Kind::Files,
                    items: vec![item],
                }),
            }
        }
    }
    Ok(downloads)
}

/// The last part of a path, even of one such as `..`.
pub fn name_of(path: &Path) -> String {
    let real = path.canonicalize().ok().filter(|_| path.file_name().is_none());
    let whole = real.or(path::absolute(path).ok()).unwrap_or_default();
    name_of_path(whole.file_name().unwrap_or_default())
}
