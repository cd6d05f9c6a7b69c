//! Students' names, as they come out of file names and as they go into new ones.

use std::path::Path;

/// No name of a file that we write is longer than this many characters, which is safe on every system.
const LONGEST: usize = 70;

pub fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The name without its extension.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A name that is one plain file on every system, and as near to the text as that allows.
pub fn file_name_for(text: &str) -> String {
    let is_special = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    // A long name keeps its end, which has the extension.
    let count = text.chars().count();
    let safe = text.replace(is_special, "_");
    let kept =
        safe.chars().enumerate().filter(|&(index, _)| index < LONGEST - 10 || index + 10 >= count);
    let name = String::from_iter(kept.map(|(_, c)| c));
    let name = name.trim_end_matches(['.', ' ']);
    let first = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_device = ["CON", "PRN", "AUX", "NUL"].contains(&&first[..])
        || first.len() == 4
            && ["COM", "LPT"].contains(&first.trim_end_matches(|c: char| c.is_ascii_digit()));
    if is_device || first.is_empty() || name.starts_with('-') {
        format!("_{name}")
    } else {
        name.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_path_a_device_or_a_hidden_file() {
        for (text, name) in [
            ("../a", "_.._a"),
            ("..", "_"),
            ("a\\b:c", "a_b_c"),
            ("nul.txt", "_nul.txt"),
            ("COM1", "_COM1"),
            ("-rf", "_-rf"),
            ("사과 1.", "사과 1"),
        ] {
            assert_eq!(file_name_for(text), name);
        }
        let long = file_name_for(&("가".repeat(300) + ".cpp"));
        assert!(long.len() < 255 && long.ends_with(".cpp"));
    }
}
