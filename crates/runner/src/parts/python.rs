//! The modules that Python files import.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::part::Part;
use crate::copies::Copies;
use crate::tool::catalogue::PYTHON;
use crate::tool::found::Tool;
use crate::{Error, Runner};

pub fn survey(
    runner: &mut Runner,
    copies: &Copies,
    own: &[usize],
    parts: &mut [Part],
) -> Result<(), Error> {
    let ways = Vec::from_iter(own.iter().map(|&file| &copies.files[file].way));
    fs::write(copies.path("files.json"), serde_json::to_vec(&ways).map_err(io::Error::from)?)?;
    fs::write(copies.path("imports.py"), include_str!("imports.py"))?;
    let options = ["-X", "utf8", "-W", "ignore", "imports.py"];
    let python = Tool::find(runner, PYTHON)?;
    let printed = python.run_in(runner, copies.folder.path(), "", &options)?.stdout;
    let imports: Vec<Vec<String>> = serde_json::from_str(&printed).map_err(io::Error::from)?;

    let modules = modules(copies, own);
    for (&file, names) in own.iter().zip(imports) {
        for name in names {
            // `a.b.c` loads `a` and `a.b` on the way.
            let path = PathBuf::from_iter(name.split('.'));
            for module in path.ancestors().filter_map(|path| modules.get(path)) {
                parts[file].loads.extend(copies.nearest(file, module.iter().copied()));
            }
        }
    }
    Ok(())
}

/// The files that each name can stand for. A program may import from any of its folders, so `a/b.py` is both
/// `a/b` and `b`.
fn modules(copies: &Copies, own: &[usize]) -> HashMap<PathBuf, Vec<usize>> {
    let mut modules: HashMap<PathBuf, Vec<usize>> = HashMap::new();
    for &file in own {
        let mut module = copies.files[file].way.with_extension("");
        if module.ends_with(Path::new("__init__")) {
            module.pop();
        }
        for skipped in 1..module.iter().count() {
            modules.entry(module.iter().skip(skipped).collect()).or_default().push(file);
        }
    }
    modules
}
