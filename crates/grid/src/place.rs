//! Where something is: in a grid, or in a text, with enough of its line to show.

use std::fmt;

/// A row and a column, both counted from 0.
pub type Position = (usize, usize);

/// Characters of the line that are kept on each side of the place.
const WINDOW: usize = 36;

/// A line and a column, with an excerpt that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in the line, from 1.
    pub column: usize,
    /// The line, or a window of it.
    pub excerpt: String,
    /// The byte offset of the place in `excerpt`.
    pub excerpt_offset: usize,
}

impl Place {
    /// The place `index` characters into `text`, or its end if that comes first.
    pub(crate) fn new(line: usize, text: &[u8], index: usize) -> Self {
        let text: Vec<char> = String::from_utf8_lossy(text).chars().collect();
        let index = index.min(text.len());
        let start = index.saturating_sub(WINDOW);
        let end = text.len().min(start + 2 * WINDOW);
        let shown = |part: &[char]| printable(&String::from_iter(part));

        let mut excerpt = String::from(if start > 0 { "…" } else { "" });
        excerpt += &shown(&text[start..index]);
        let excerpt_offset = excerpt.len();
        excerpt += &shown(&text[index..end]);
        excerpt += if end < text.len() { "…" } else { "" };
        Self { line, column: index + 1, excerpt, excerpt_offset }
    }

    /// The place `offset` bytes into a text whose lines end in line feeds.
    pub fn in_text(text: &[u8], offset: usize) -> Self {
        let before = &text[..offset.min(text.len())];
        let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        let line = text[start..].split(|&byte| byte == b'\n').next().unwrap_or_default();
        let index = String::from_utf8_lossy(&before[start..]).chars().count();
        Self::new(memchr::memchr_iter(b'\n', before).count() + 1, line, index)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Spells out the characters that a terminal would obey instead of showing. Tabs stay.
///
/// ```
/// assert_eq!(meltgrid_grid::printable("a\x1b[2J\n"), r"a\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\t') || reorders_text {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A user's text in backticks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(20).collect();
    format!("`{}{}`", printable(&start), if chars.next().is_some() { "…" } else { "" })
}

/// One character, named so that look-alikes and invisible ones can be told apart.
pub(crate) fn described(c: char) -> String {
    match c {
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        '\r' => "a carriage return".into(),
        '\u{feff}' => "a byte order mark".into(),
        char::REPLACEMENT_CHARACTER => "bytes that are not UTF-8".into(),
        _ if c.is_ascii_graphic() => format!("`{c}`"),
        _ => format!("{} (U+{:04X})", quoted(&c.to_string()), u32::from(c)),
    }
}
