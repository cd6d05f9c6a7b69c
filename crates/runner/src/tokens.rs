//! Splits a source into tokens, in any language with the comments and quotes of C.

/// Words and single marks, without comments and literals.
pub fn tokens(mut rest: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, open == close);
            continue;
        }
        let length = if is_word(first) {
            rest.find(|c| !is_word(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            tokens.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    tokens
}

/// The text after the next `close`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => _ = chars.next(),
            Some(_) => {}
            None => return "",
        }
    }
}
