//! Students' names, as they come out of file names and as they go into new ones.

use std::path::Path;

use meltgrid_grid::printable;

/// A name that we write keeps at most this many bytes of its start, and this many characters of its end, which has
/// the extension. That leaves room for a number and an extension within the 255 bytes that systems allow.
const LONGEST_START: usize = 160;
const LONGEST_END: usize = 10;

pub fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The name without its extension.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The first of `NAME`, `NAME (2)`, `NAME (3)` and so on that `take` accepts.
pub fn free_name(name: &str, take: impl FnMut(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    [name.to_owned()].into_iter().chain(numbered).find(take).unwrap_or_default()
}

/// A name that is one plain file on every system, and as near to the text as that allows.
pub fn file_name_for(text: &str) -> String {
    let is_special =
        |c: char| printable(&c.to_string()) != c.to_string() || "\t/\\:*?\"<>|".contains(c);
    let safe = text.replace(is_special, "_");
    let end = safe.char_indices().nth_back(LONGEST_END - 1).map_or(0, |(at, _)| at);
    let is_kept = |&(at, _): &(usize, char)| at < LONGEST_START || at >= end;
    let name = String::from_iter(safe.char_indices().filter(is_kept).map(|(_, c)| c));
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
            ("a\u{202e}txt.exe", "a_txt.exe"),
            ("COM1", "_COM1"),
            ("-rf", "_-rf"),
            ("사과 1.", "사과 1"),
        ] {
            assert_eq!(file_name_for(text), name);
        }
        for letter in ["a", "가", "\u{1f600}"] {
            let long = file_name_for(&(letter.repeat(300) + ".cpp"));
            assert!(long.len() < 210 && long.ends_with(".cpp"));
        }
    }
}
