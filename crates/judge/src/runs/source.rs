//! The text of a program's source.

use encoding_rs::{EUC_KR, UTF_8};

/// A source file's text as the judge's web form would receive it, with line feeds; `None` if it is in
/// none of UTF-8, UTF-16 with a byte order mark, and the CP949 of Korean Windows.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    let (text, _, is_malformed) = encoding.decode(bytes);
    (!is_malformed).then(|| with_line_feeds(&text))
}

pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether a text holds a word, and not just a longer one with that in it.
pub fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(is_in_word) && !text[start + word.len()..].starts_with(is_in_word)
    })
}
