//! The modules that Rust programs declare.

use std::fs;
use std::path::Path;

use super::neighbours::without_detours;
use super::part::Part;
use crate::copies::Copies;
use crate::tokens::{shows_a_main, tokens};
use crate::tool::catalogue::RUSTC;
use crate::tool::found::Tool;
use crate::{Error, Runner};

pub fn survey(
    runner: &mut Runner,
    copies: &Copies,
    own: &[usize],
    parts: &mut [Part],
) -> Result<(), Error> {
    let rustc = Tool::find(runner, RUSTC)?;
    let by_way = copies.by_way();
    for &file in own {
        let text = copies.text(file);
        parts[file].has_a_start = shows_a_main(&tokens(&text));
        if !parts[file].has_a_start {
            continue;
        }
        let list = format!("{file}.d");
        let way = copies.files[file].way.to_string_lossy();
        let options = ["--edition=2021", "--crate-name=main", "--emit=dep-info", "-o", &list, &way];
        match rustc.run_in(runner, copies.folder.path(), &text, &options) {
            Ok(_) | Err(Error::Compile(_)) => {}
            Err(other) => return Err(other),
        }
        // The list is written for `make`, and ends with an empty rule for each file.
        for line in fs::read_to_string(copies.path(list)).unwrap_or_default().lines() {
            let Some(way) = line.strip_suffix(':') else { continue };
            let way = without_detours(Path::new(&way.replace("\\ ", " ")));
            parts[file].loads.extend(by_way.get(way.as_path()));
        }
    }
    Ok(())
}
