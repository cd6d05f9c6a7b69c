//! The files whose types and functions a Java or Kotlin file names.

use std::collections::{BTreeSet, HashMap};

use meltgrid_judge::Runtime;

use super::part::Part;
use crate::Language;
use crate::copies::Copies;
use crate::tokens::{shows_a_main, tokens};

pub fn survey(copies: &Copies, parts: &mut [Part]) {
    let own = copies.files_of(Runtime::Jvm);
    let texts = Vec::from_iter(own.iter().map(|&file| copies.text(file)));
    let names = Vec::from_iter(texts.iter().map(|text| Names::of(text)));
    let mut owners: HashMap<&str, Vec<usize>> = HashMap::new();
    for (&file, names) in own.iter().zip(&names) {
        parts[file].has_a_start = names.has_a_main;
        for name in &names.offered {
            owners.entry(name).or_default().push(file);
        }
    }
    for (&file, names) in own.iter().zip(&names) {
        let language = copies.files[file].language;
        for name in names.mentioned.difference(&names.declared) {
            let mut others = owners.get(name).cloned().unwrap_or_default();
            others.retain(|&other| copies.files[other].language == language);
            // Kotlin takes only one `main`. In Java, another program is the last place to look for a type.
            others.retain(|&other| language == Some(Language::Java) || !parts[other].has_a_start);
            others.sort_by_key(|&other| parts[other].has_a_start);
            let owner = copies.nearest(file, others);
            parts[file].loads.extend(owner);
        }
    }
}

#[derive(Default)]
pub struct Names<'a> {
    /// What it declares for other files, which is whatever stands outside all braces.
    pub offered: BTreeSet<&'a str>,
    declared: BTreeSet<&'a str>,
    mentioned: BTreeSet<&'a str>,
    has_a_main: bool,
}

impl<'a> Names<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text);
        let mut names = Self { has_a_main: shows_a_main(&tokens), ..Self::default() };
        let mut depth = 0;
        for (at, &token) in tokens.iter().enumerate() {
            names.mentioned.insert(token);
            depth +=
                i32::from(["{", "("].contains(&token)) - i32::from(["}", ")"].contains(&token));
            let name = match tokens[at..] {
                _ if at > 0 && [".", ":"].contains(&tokens[at - 1]) => None,
                ["enum", "class", ..] => None,
                ["class" | "interface" | "enum" | "object" | "typealias", name, ..] => Some(name),
                ["record", name, "(" | "<", ..] => Some(name),
                ["val" | "var", name, ..] if depth == 0 => Some(name),
                // The name of a function may follow a receiver, and is the last word before its parameters.
                ["fun", ref rest @ ..] if depth == 0 => {
                    rest.iter().copied().take_while(|&token| token != "(").last()
                }
                _ => None,
            };
            names.declared.extend(name);
            names.offered.extend(name.filter(|_| depth == 0));
        }
        names
    }
}
