//! The modules that JavaScript files require or import.

use std::path::Path;

use meltgrid_judge::Runtime;

use super::neighbours::{ENDINGS_FOR_NODE, without_detours};
use super::part::Part;
use crate::copies::Copies;
use crate::tokens::tokens;

pub fn survey(copies: &Copies, parts: &mut [Part]) {
    let by_way = copies.by_way();
    for file in copies.files_of(Runtime::Node) {
        let text = copies.text(file);
        let tokens = tokens(&text);
        let folder = copies.files[file].way.parent().unwrap_or(Path::new(""));
        for at in 0..tokens.len() {
            let (["require" | "import", "(", literal, ..] | ["from" | "import", literal, ..]) =
                tokens[at..]
            else {
                continue;
            };
            let name = literal.trim_matches(['"', '\'', '`']);
            let found = ENDINGS_FOR_NODE.iter().find_map(|ending| {
                by_way.get(without_detours(&folder.join(format!("{name}{ending}"))).as_path())
            });
            parts[file].loads.extend(found.filter(|_| name.starts_with('.')));
        }
    }
}
